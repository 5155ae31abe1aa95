export const replayAddress = (id: string, against?: string) =>
  `/game/${id}${against ? `?against=${against}` : ""}`;
