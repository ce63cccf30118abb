import { root } from "../kit/baseUrl";
import { Notice } from "../shell/components/Notice";
import { words } from "./words";

export function Gone({ why }: { why: string }) {
  return (
    <Notice icon="🕵️" title={words.gone}>
      <p>{why}</p>
      <a className="button button-go button-big" href={root.href}>
        {words.home}
      </a>
    </Notice>
  );
}
