configuration:
  emby_server_url:
    name: Emby server URL
    description: Where Emby is, such as http://192.168.1.20:8096. Use http://homeassistant:8096 if it runs on this machine. You can also sign in on the set-up page ("Open web UI" on the Info tab).
  emby_username:
    name: Emby user name
    description: The Emby account that Home Assistant acts as. Leave it empty to use an API key.
  emby_password:
    name: Emby password
    description: That account's password, if it has one.
  emby_api_key:
    name: Emby API key
    description: In place of a user name and password. It also needs the Emby user ID.
  emby_user_id:
    name: Emby user ID
    description: The ID or name of the user whose library and progress the API key uses.
  emby_verify_ssl:
    name: Verify Emby's certificate
    description: Turn this off only if Emby uses HTTPS with a self-signed certificate.
  player_links:
    name: Linked players
    description: >-
      Gives each TV its spoken names, and says how to turn it on. It is easier to link TVs on the set-up page
      ("Open web UI" on the Info tab).
    fields:
      names:
        name: Names
        description: What people call it, separated by commas, such as "lounge, living room".
      emby_device_id:
        name: Emby device ID
        description: Which Emby app this is. The most reliable of the three ways to say so.
      emby_device_name:
        name: Emby device name
        description: The app's device name in Emby, if you do not give its ID.
      device_ip:
        name: Device IP address
        description: The address from which the app connects, if you give neither ID nor name.
      ha_entity:
        name: Media player to turn on
        description: The TV or box, such as media_player.lounge_tv. Not an entity of the Emby integration.
      ha_source:
        name: Source that opens Emby
        description: Optional. Emby's name in that media player's source list.
      ha_app_id:
        name: App ID that opens Emby
        description: Optional. The app's ID or deep link, if Emby does not open without it.
      display_entity:
        name: Screen to turn on
        description: For a box behind a TV or receiver, that TV's or receiver's media player.
      display_source:
        name: Screen input
        description: The input that shows the box, such as HDMI 2.
      volume_entity:
        name: Volume control
        description: The media player that sets the volume, such as a soundbar.
      as_user:
        name: Limit to an Emby user
        description: This user's parental limits also apply to whatever is played here.
  default_player:
    name: Default player
    description: Where to play when a request names no player, and none is called like the speaker's area.
  voice_languages:
    name: Voice languages
    description: >-
      The languages in which Assist passes sentences such as "watch Dune" to Emby: en (English), de (German),
      nl (Dutch), fr (French), es (Spanish) or it (Italian). The add-on keeps one automation for this, and removes it
      when you clear the list. Home Assistant drops the comments in automations.yaml whenever it saves an automation.
  voice_sentences:
    name: Voice sentences
    description: >-
      With emby, only sentences that name Emby or are about watching. With all, also a bare "play" or "pause", which
      then no longer reach your other players.
  player_users:
    name: Only these users' players
    description: Emby user names or IDs. Leave it empty for every player that the account may control.
  toolsets:
    name: Toolsets
    description: >-
      Leave it empty for library, players, playlists, watching and, with a tuner, live_tv. There are also admin, api, voice and all.
      Names that you list replace the usual ones. A minus sign, as in -playlists, removes one. If you mistype such an
      entry, only the server's status is offered until you correct it.
  read_only:
    name: Read only
    description: Withholds every tool that changes anything, playback included.
  allow_lifecycle:
    name: Allow restarting Emby
    description: Lets an Emby administrator restart the server through the admin toolset.
  restrict_to_localhost:
    name: Restrict to localhost
    description: >-
      On: only Home Assistant and other add-ons reach the main port, and they use the credentials above.
      Off: both ports are open, and every caller, Home Assistant included, must send its own Emby credentials.
  remote_clients:
    name: Allow remote clients
    description: >-
      Lets clients with their own Emby credentials use the remote port. Also give that port a number under Network.
  public_url:
    name: Public URL
    description: >-
      The HTTPS address of your reverse proxy for the remote port. It turns on sign-in by OAuth, which also needs
      "Allow remote clients".
  allowed_origins:
    name: Allowed web origins
    description: Web pages that may call the server, such as https://chat.example.com. They send their own credentials.
  llm_max_items:
    name: Most items in a result
    description: A longer list comes in parts. 0 means no limit.
  max_result_kb:
    name: Largest result (KiB)
    description: A larger result is trimmed, and says so.
  rate_limit_per_minute:
    name: Calls a minute
    description: The limit for each caller that sends its own credentials. 0 means no limit.
  mcp_transport:
    name: MCP transport
    description: An add-on always serves HTTP.
  mcp_listen_addr:
    name: Listen address
    description: The main port, on Home Assistant's internal network. If you change it, change your functions' URLs too.
  mcp_session_timeout:
    name: MCP session timeout
    description: How long an idle session is kept, such as 30m or 1h30m. 0 means for ever.
  log_level:
    name: Log level
    description: How much to log. Passwords, tokens and file paths are left out at every level.
  debug:
    name: Log message bodies
    description: These take effect at the log level DEBUG. Bodies show what people search for and watch.
    fields:
      rest:
        name: REST calls
        description: Requests to /call, and their answers.
      mcp:
        name: MCP messages
        description: Requests to /mcp.
      emby:
        name: Emby requests
        description: What is sent to Emby, and its answers.
network:
  8086/tcp: For remote clients, which send their own Emby credentials. Also turn on "Allow remote clients".
