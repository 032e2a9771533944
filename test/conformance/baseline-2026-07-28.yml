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
  # These need a test tool that requires a client capability.
  - server-stateless:sep-2575-server-rejects-undeclared-capability
  - server-stateless:sep-2575-missing-capability-http-400
  # It needs a test tool that changes the tool list.
  - server-stateless:sep-2575-server-sends-tools-list-changed-on-subscription
  # No tool takes an argument from an HTTP header.
  - http-custom-header-server-validation
  # No tool or prompt asks the client for more input.
  - input-required-result-basic-elicitation
  - input-required-result-basic-sampling
  - input-required-result-basic-list-roots
  - input-required-result-request-state
  - input-required-result-multiple-input-requests
  - input-required-result-multi-round
  - input-required-result-missing-input-response
  - input-required-result-non-tool-request
  - input-required-result-result-type
  - input-required-result-tampered-state
  - input-required-result-capability-check
  - input-required-result-validate-input
