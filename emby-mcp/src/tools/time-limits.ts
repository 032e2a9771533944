/** Home Assistant gives up at 10 s and is promised an answer within 8; the rest is for sending it. */
export const VOICE_LIMIT_MS = 7700;
/** Other MCP clients are promised an answer within 30 s. */
export const PATIENT_LIMIT_MS = 29_500;
