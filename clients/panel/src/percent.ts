/** A share in whole percent. A half goes to the even number, as it does in the server's findings. */
export function percent(share: number): string {
  const exact = share * 100;
  return `${exact % 2 === 0.5 ? Math.floor(exact) : Math.round(exact)}%`;
}
