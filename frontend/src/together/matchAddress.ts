export const matchAddress = (id: string) => `/match/${id}`;
