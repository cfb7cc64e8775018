web: node dist/scorepad.js serve
