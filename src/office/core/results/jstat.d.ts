/** The part of jStat that we use. */
declare module 'jstat' {
  const jStat: {
    studentt: {
      inv(probability: number, degreesOfFreedom: number): number;
      cdf(t: number, degreesOfFreedom: number): number;
    };
  };
  export default jStat;
}
