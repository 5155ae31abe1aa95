export const groupAddress = (id: string) => `/group/${id}`;
