export const SERVER_LIMITS = {
  connections: 10_000,
};
