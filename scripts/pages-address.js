const GITHUB =
  /^(?:\w+:\/\/)?(?:[^@/]+@)?(?:ssh\.|www\.)?github\.com(?::\d+\/|[:/])([\w-]+)\/([\w.-]+?)(?:\.git)?\/?$/i;

/** Where GitHub Pages serves the repository at this git address, or null if it is elsewhere. */
export function githubPages(remote) {
  const [, owner, repository] = GITHUB.exec(remote) ?? [];
  if (!owner) return null;
  const host = `${owner.toLowerCase()}.github.io`;
  return {
    site: `https://${host}/${repository.toLowerCase() === host ? '' : `${repository}/`}`,
    settings: `https://github.com/${owner}/${repository}/settings/pages`,
  };
}
