// Runs in the page. Marks the next press of a cell and the frame after it, for the trace to find.
(feedback) => {
  window.nextPressShows = new Promise((resolve) => {
    const onPress = ({ target }) => {
      performance.mark("press");
      requestAnimationFrame(() => {
        performance.mark("frame");
        resolve(target.matches(feedback));
      });
    };
    addEventListener("pointerdown", onPress, { capture: true, once: true });
  });
}
