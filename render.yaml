services:
  - type: web
    name: scrabble-scorepad
    runtime: node
    plan: free
    buildCommand: npm ci --include=dev && npm run build
    # Not through npm, so that SIGTERM reaches the server itself.
    startCommand: node dist/scorepad.js serve
    healthCheckPath: /healthz
    envVars:
      - key: NODE_VERSION
        value: '24'
      - key: HOST
        value: 0.0.0.0
      - key: DATABASE_URL
        fromDatabase:
          name: scrabble-scorepad-db
          property: connectionString
      - key: METRICS_TOKEN
        generateValue: true
      # To add a word list that you hold, set WORD_LIST_URL and WORD_LIST_NAME in the dashboard, and build again.

databases:
  - name: scrabble-scorepad-db
    # A free database expires after 30 days. Choose a paid plan to keep scores for longer.
    plan: free
    # Reachable only from inside Render.
    ipAllowList: []
