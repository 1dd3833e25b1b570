// Finds the newest build and starts it. Each build is in a folder named for its hash, so no cache can mix two. This
// file is the one script whose address never changes, and it is not a module, because one opened from disk does not run.
(async () => {
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  const trouble = status.textContent;
  status.className = "";
  if (location.protocol === "file:") {
    status.textContent = "Carom cannot start from a file on disk. Put this folder on a web host, or run tools/web.";
    return;
  }
  status.textContent = "Loading";
  const build = document.body.dataset.build;
  try {
    // With no network, a build that is in the cache is better than none.
    const answer = await fetch("build.txt", { cache: "no-store" }).catch(() => undefined);
    const newest = answer?.ok ? (await answer.text()).trim() : build;
    if (newest !== build && (await (await fetch(location.pathname, { cache: "reload" })).text()).includes(`${newest}`)) {
      const [{ type }] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
      // A host that goes on sending the old page must not cause an endless round.
      if (type !== "reload") {
        location.reload();
        return;
      }
    }
    await import(`./${build}/page.js`);
  } catch (error) {
    console.warn(error);
    status.textContent = trouble;
  }
})();
