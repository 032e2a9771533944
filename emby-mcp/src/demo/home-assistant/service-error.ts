/** A failed action, with the code that Core's WebSocket API gives it. */
export class ServiceError extends Error {
  readonly code:
    | 'not_found'
    | 'invalid_format'
    | 'service_validation_error'
    | 'home_assistant_error'
    | 'unknown_command';

  constructor(code: ServiceError['code'], message: string) {
    super(message);
    this.code = code;
  }
}
