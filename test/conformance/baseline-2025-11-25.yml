# What does not apply to this server. The run fails if anything else fails, or if one of these passes.
server:
  # These call test tools that only the suite's own example server has.
  - tools-call-image
  - tools-call-audio
  - tools-call-embedded-resource
  - tools-call-mixed-content
  - tools-call-with-progress
  - json-schema-2020-12
  # These read its test:// resources.
  - resources-read-text
  - resources-read-binary
  - resources-templates-read
  # These get its test prompts.
  - prompts-get-simple
  - prompts-get-with-args
  - prompts-get-embedded-resource
  - prompts-get-with-image
  # It sends an Origin header and no credentials. No origin is admitted unless allowed_origins lists it, not even
  # the server's own, and a browser never gets the stored credentials. The check that a foreign host is refused passes.
  - dns-rebinding-protection:localhost-host-valid-accepted
  # The logging capability is not offered: logs go to stderr.
  - logging-set-level
  - tools-call-with-logging
  # No tool asks the client for sampling or elicitation.
  - tools-call-sampling
  - tools-call-elicitation
  - elicitation-sep1034-defaults
  - elicitation-sep1330-enums
