void (async () => {
  const show = (text, ok) => {
    document.getElementById("cfabs-result")?.remove();
    const banner = document.createElement("div");
    banner.id = "cfabs-result";
    banner.setAttribute("role", "status");
    banner.textContent = "cfabs: " + text;
    banner.style.cssText = "position:fixed;z-index:99999;top:12px;right:12px;max-width:28em;padding:12px 16px;" +
      "border-radius:6px;font:15px/1.4 sans-serif;color:#fff;cursor:pointer;background:" + (ok ? "#1a7f37" : "#b42318");
    banner.onclick = () => banner.remove();
    document.body.append(banner);
    if (ok) setTimeout(() => banner.remove(), 10000);
  };
  if (document.readyState === "loading") {
    return show("the page is still loading; click again when it is whole", false);
  }
  /* Only the statements leave the page: the rest holds the user's name and tokens. */
  const statements = new Set([...document.querySelectorAll(".problemindexholder, .problem-statement")]
    .map((element) => element.closest(".problemindexholder") ?? element));
  const html = [...statements].map((element) => element.outerHTML).join("");
  try {
    /* An https page may post plain text to 127.0.0.1: it is not mixed content, and needs no CORS preflight. */
    const answer = await fetch("http://127.0.0.1:{{port}}/page", {
      method: "POST",
      body: JSON.stringify({ url: location.href, html }),
    });
    show(await answer.text(), answer.ok);
  } catch {
    show("could not send the page. Check that `cfabs fetch --listen` is running on port {{port}} and that this site " +
      "may reach apps on your device; Safari never allows that. Or save the page and run `cfabs fetch page.html`.", false);
  }
})();
