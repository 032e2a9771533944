name: Emby MCP
version: "0.2.0"
slug: emby_mcp
description: Lets voice assistants and MCP clients search, play and manage an Emby server
arch:
  - aarch64
  - amd64
# Before Core, so that its MCP integration finds the server on the first try.
startup: services
homeassistant_api: true
discovery:
  - mcp
ingress: true
ingress_port: 8099
panel_icon: mdi:television-play
# The main port, 8085, lends out the stored credentials. It is not listed, so it cannot be published.
ports:
  8086/tcp: null
# The remote port answers health checks whatever the options say, while mcp_listen_addr can move the main one.
watchdog: http://[HOST]:[PORT:8086]/healthz
backup_exclude:
  - title-index*
options:
  emby_server_url: http://homeassistant.local:8096
  emby_username: ""
  emby_password: ""
  emby_api_key: ""
  emby_user_id: ""
  emby_verify_ssl: true
  player_links: []
  default_player: ""
  voice_languages: []
  voice_sentences: emby
  player_users: []
  toolsets: []
  read_only: false
  allow_lifecycle: false
  restrict_to_localhost: true
  remote_clients: false
  public_url: ""
  allowed_origins: []
  llm_max_items: 100
  max_result_kb: 256
  rate_limit_per_minute: 120
  mcp_transport: http
  mcp_listen_addr: 0.0.0.0:8085
  mcp_session_timeout: 30m
  log_level: INFO
  debug: {}
# The Supervisor's str refuses an unquoted number, such as an id or 0. Its match(.*) turns one into text.
schema:
  emby_server_url: url
  emby_username: str?
  emby_password: password?
  emby_api_key: password?
  emby_user_id: match(.*)?
  emby_verify_ssl: bool
  player_links:
    - names: str?
      emby_device_id: match(.*)?
      emby_device_name: str?
      device_ip: str?
      ha_entity: str?
      ha_source: match(.*)?
      ha_app_id: match(.*)?
      display_entity: str?
      display_source: match(.*)?
      volume_entity: str?
      as_user: match(.*)?
  default_player: match(.*)?
  voice_languages:
    - list(en|de|nl|fr|es|it)
  voice_sentences: list(emby|all)
  player_users:
    - match(.*)
  toolsets:
    - str
  read_only: bool
  allow_lifecycle: bool
  restrict_to_localhost: bool
  remote_clients: bool
  public_url: str?
  allowed_origins:
    - str
  llm_max_items: int(0,1000000)
  max_result_kb: int(1,16384)
  rate_limit_per_minute: int(0,1000000)
  mcp_transport: list(http)
  mcp_listen_addr: str
  mcp_session_timeout: match(.*)
  log_level: list(DEBUG|INFO|WARN|ERROR)
  debug:
    rest: bool?
    mcp: bool?
    emby: bool?
