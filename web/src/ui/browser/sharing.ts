// Copies the open map as a link, or as the HTML that puts it into an article.
import { embedCode } from "../../model/sources/link.ts";
import type { Session } from "../../session/index.ts";
import { language, sentences, words } from "../../wording/index.ts";
import { copy } from "./exports.ts";

/** Discord cuts messages at this length. */
const longLink = 2000;

const isLocal = () =>
  !location.protocol.startsWith("http") ||
  /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);

export async function shareEmbed({ address, messages }: Session): Promise<void> {
  const link = await address.currentLink();
  if (!link) return messages.tell(address.tooLargeForLink);
  const code = embedCode(link, language.value, words().embed.title);
  await copy(messages, code, () => words().embed[isLocal() ? "local" : "paste"]);
}

export async function shareLink(session: Session): Promise<void> {
  const { address, messages, store } = session;
  const link = await address.currentLink();
  if (!link) return messages.tell(address.tooLargeForLink);
  const remarks = () =>
    sentences(
      isLocal() && words().share.local,
      store.document.peek().files?.art && words().importing.noArtInLink,
      link.length > longLink && words().share.long(link.length),
    );
  const embed = { label: () => words().embed.offer, run: () => void shareEmbed(session) };
  await copy(messages, link, remarks, () => words().share.copied, embed);
}
