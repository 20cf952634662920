// The first-run page: the steps to a ranked page, with the server's state kept up to date.
{
  const demo = ownPage.part("a", "demo");
  ownPage.translate();
  ownPage.followSettings(({ port }) => {
    demo.port = String(port);
  });
  stateCard.followServer(ownPage.part("div", "state"), (ready) => {
    demo.hidden = !ready;
  });
}
