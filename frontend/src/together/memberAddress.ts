export const memberAddress = (name: string) => `/member/${encodeURIComponent(name)}`;
