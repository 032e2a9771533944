blueprint:
  name: Emby by voice
  domain: automation
  description: >-
    Say "watch Dune in the lounge", "play Hello by Adele on Emby", "pause Emby" or "resume Emby", with no language
    model. With no room said, it plays in the area of the satellite that heard you.


    It needs `rest_command.emby_mcp` in configuration.yaml. Copy that from the Emby MCP add-on's set-up page, which
    knows the add-on's host name.
  homeassistant:
    min_version: 2024.10.0

mode: parallel

# Sentence triggers run before every conversation agent, so none of these is a bare "play" or "pause".
triggers:
  - trigger: conversation
    id: play
    command:
      - watch {phrase}
      - play {phrase} on Emby
      - play {phrase} on Emby (in|on) {place}
  - trigger: conversation
    id: pause
    command:
      - pause Emby
      - pause Emby (in|on) {place}
  - trigger: conversation
    id: resume
    command:
      - (resume|unpause) Emby
      - (resume|unpause) Emby (in|on) {place}

actions:
  - action: rest_command.emby_mcp
    # A time-out raises, and the speaker should still get an answer.
    continue_on_error: true
    response_variable: reply
    data:
      tool: "{{ 'play_media' if trigger.id == 'play' else 'control_media_player' }}"
      # One template for all of them: alone in a template, a title such as "10,000" would stop being text.
      arguments: >-
        {% set satellite = trigger.satellite_id | default('') %}
        {% set device = trigger.device_id | default('') %}
        {% set room = (satellite and area_name(satellite)) or (device and area_name(device)) or '' %}
        {% set place = trigger.slots.place | default('') %}
        {% if trigger.id == 'play' %}
          {{ {'title': trigger.slots.phrase ~ (' on ' ~ place if place else ''), 'area': room} }}
        {% else %}
          {{ {'command': trigger.id, 'player': place, 'area': room} }}
        {% endif %}
  - set_conversation_response: >-
      {% if reply is defined and reply.content is mapping and reply.content.result is defined %}
        {% set result = reply.content.result | from_json %}
        {{ result.get('speech') or result.get('message') or ('Paused.' if trigger.id == 'pause' else 'Playing.') }}
      {% else %}
        Emby did not answer. Check that the Emby MCP add-on is running.
      {% endif %}
