/** A browser takes ".." for a step up, however it is escaped. A trailing space changes no name. */
export const memberAddress = (name: string) =>
  `/member/${encodeURIComponent(name === ".." ? ".. " : name)}`;
