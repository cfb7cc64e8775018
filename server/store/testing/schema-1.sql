-- A database as schema version 1 wrote it, in SQL that both databases accept. Never edit it: every release must open it.
-- The device's secret is "fixture-secret".
create table schema_version (version integer not null);
create table visitors (
  id text not null primary key, used_at_ms bigint not null, clock bigint not null,
  document_count integer not null, stored_bytes bigint not null
);
create index visitors_by_use on visitors (used_at_ms);
create table devices (
  secret_hash text not null primary key, visitor_id text not null references visitors (id) on delete cascade
);
create index devices_by_visitor on devices (visitor_id);
create table documents (
  visitor_id text not null references visitors (id) on delete cascade, id text not null, kind text not null,
  summary text not null, event_count integer not null, event_bytes integer not null, listed_bytes integer not null,
  created_at_ms bigint not null, updated_at_ms bigint not null, clock bigint not null,
  constraint documents_key primary key (visitor_id, id)
);
create table appends (
  visitor_id text not null, document_id text not null, first_event integer not null, events text not null,
  constraint appends_key primary key (visitor_id, document_id, first_event),
  constraint appends_document foreign key (visitor_id, document_id) references documents (visitor_id, id) on delete cascade
);
create table places (
  visitor_id text not null references visitors (id) on delete cascade, tab text not null, program text not null,
  state text not null, clock bigint not null,
  constraint places_key primary key (visitor_id, tab, program)
);

insert into schema_version values (1);
insert into visitors values ('Zml4dHVyZS1vbmUx', 1790000060000, 2, 1, 268);
insert into devices values ('s8U8CIKIR_EbMIOlsfqD3fZ1ERJlPw_Z1WN1QJLsZfc', 'Zml4dHVyZS1vbmUx');
insert into documents values
  ('Zml4dHVyZS1vbmUx', 'a', 'pad', '{"title":"Pad","detail":"3 words"}', 3, 150, 118, 1790000000000, 1790000060000, 2);
insert into appends values ('Zml4dHVyZS1vbmUx', 'a', 0, '["QUIZ","JO"]'), ('Zml4dHVyZS1vbmUx', 'a', 2, '["ZEBRA"]');
insert into places values ('Zml4dHVyZS1vbmUx', 'one', 'pad', '{"open":"a"}', 2);
