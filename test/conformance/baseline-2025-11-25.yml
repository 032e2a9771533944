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
  # The logging capability is not offered: logs go to stderr.
  - logging-set-level
  - tools-call-with-logging
  # No tool asks the client for sampling or elicitation.
  - tools-call-sampling
  - tools-call-elicitation
  - elicitation-sep1034-defaults
  - elicitation-sep1330-enums
