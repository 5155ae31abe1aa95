// Runs in the page. Marks the next press of a cell and the frame after it, for the trace to find.
(feedback) => {
  window.nextPressShows = new Promise((resolve) => {
    const onPress = ({ target }) => {
      const pressedAt = performance.now();
      requestAnimationFrame(() => {
        const shows = target.matches(feedback);
        const framedAt = performance.now();
        // Tracing a mark is slow and would be timed too, so both are made afterwards.
        setTimeout(() => {
          performance.mark("press", { startTime: pressedAt });
          performance.mark("frame", { startTime: framedAt });
          resolve(shows);
        }, 50);
      });
    };
    addEventListener("pointerdown", onPress, { capture: true, once: true });
  });
}
