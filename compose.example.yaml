# emby-mcp without Home Assistant's Supervisor. Copy this file to compose.yaml, set EMBY_SERVER_URL,
# and run `docker compose up -d`. Clients use http://HOST:8080/mcp with their own Emby credentials.
# Every option of the add-on works here as a variable of the same name in capitals. Write a $ as $$.
services:
  emby-mcp:
    build: ./emby-mcp
    restart: unless-stopped
    ports:
      - "8080:8080"
    volumes:
      - data:/data
    read_only: true
    security_opt:
      - no-new-privileges:true
    environment:
      EMBY_SERVER_URL: http://192.168.1.20:8096
      # The server's own Emby account. HTTP clients still bring theirs.
      EMBY_USERNAME: ""
      EMBY_PASSWORD: ""
      # To wake TVs: Home Assistant's URL, a long-lived access token, and which TV is which player.
      HA_URL: ""
      HA_TOKEN: ""
      # PLAYER_LINKS: '[{"names": "lounge", "emby_device_name": "Lounge TV", "ha_entity": "media_player.lounge_tv", "ha_source": "Emby"}]'

volumes:
  data:
