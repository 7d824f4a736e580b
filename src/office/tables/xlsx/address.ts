/** A cell's place in its row: 0 for A7, and 26 for AA7. */
export const placeOf = (address: string): number =>
  Array.from(address.replace(/[\d$]/g, '')).reduce((n, a) => n * 26 + parseInt(a, 36) - 9, 0) - 1;

export const rowNumberOf = (address: string): number => Number(address.replace(/\D/g, ''));
