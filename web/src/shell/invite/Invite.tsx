import { useState } from "react";
import { Button, persistedStore, Sheet, useStore } from "../../kit";
import { root } from "../../kit/baseUrl";
import { request } from "../api/request";
import type { Addresses } from "../api/types";
import { CopyLink } from "../components/CopyLink";
import { useTable } from "../connection/tableContext";
import { useLoaded } from "../hooks/useLoaded";
import { invitingAddresses, reachOf } from "./invitation";
import { words } from "./words";

const preferred = persistedStore("address", "");
const findAddresses = () => request<Addresses>("GET", "addresses");
// Only a page on the server's own computer outlives a change of Wi-Fi, so only it keeps looking.
const REFRESH_MS = reachOf(root.href) === "machine" ? 3000 : undefined;

export const qrAddress = (link: string) => `${root}api/qr.svg?${new URLSearchParams({ link })}`;

/** The address of the app that others are likeliest to reach. */
export function useSharedAddress() {
  const told = useLoaded(findAddresses, REFRESH_MS);
  const addresses = told ? invitingAddresses(root.href, told) : [];
  const chosen = useStore(preferred);
  const address = addresses.find((each) => each === chosen) ?? addresses[0];
  const reach = (each: string) => reachOf(each, told?.virtual_urls);
  return address ? { addresses, address, reach } : null;
}

export function useInvitation() {
  const { code } = useTable().snapshot;
  const shared = useSharedAddress();
  return shared && { ...shared, link: `${shared.address}t/${code}` };
}

type Invitation = NonNullable<ReturnType<typeof useInvitation>>;

const plain = (address: string) => address.replace(/^http:\/\/|\/$/g, "");

export function Invite() {
  const { snapshot, screen } = useTable();
  const invitation = useInvitation();
  const [helping, setHelping] = useState(false);
  if (!invitation) return <div className="invite" />;
  const { address, link, reach } = invitation;
  return (
    <div className="invite">
      <img className="qr" alt={words.qr} src={qrAddress(link)} />
      <div className="invite-words">
        <h2>{words.scan}</h2>
        <p>{words.orType(plain(address))}</p>
        <p className="code" translate="no" role="img" aria-label={words.code(snapshot.code)}>
          {[...snapshot.code].map((letter, place) => (
            <span key={place}>{letter}</span>
          ))}
        </p>
      </div>
      {!screen && <CopyLink label={words.link} link={link} />}
      <div className="invite-foot">
        <span className="aside">{words.reach[reach(address)]}</span>
        <Button tone="quiet" onPress={() => setHelping(true)}>
          {words.cantConnect}
        </Button>
      </div>
      {helping && <CantConnect {...invitation} onClose={() => setHelping(false)} />}
    </div>
  );
}

function CantConnect(props: Invitation & { onClose: () => void }) {
  const choose = (address: string) => {
    preferred.set(address);
    props.onClose();
  };
  return (
    <Sheet title={words.cantConnect} onClose={props.onClose}>
      <div className="stack">
        {props.addresses.length > 1 && (
          <section>
            <h3>{words.otherAddresses}</h3>
            {props.addresses.map((each) => (
              <div className="setting" key={each}>
                <span className="setting-words">
                  {plain(each)}
                  <small>{words.network[props.reach(each)]}</small>
                </span>
                <Button isDisabled={each === props.address} onPress={() => choose(each)}>
                  {each === props.address ? words.inUse : words.use}
                </Button>
              </div>
            ))}
          </section>
        )}
        {[words.sameWifi, words.firewall, words.elsewhere].map(([question, advice]) => (
          <p key={question}>
            <strong>{question}</strong> {advice}
          </p>
        ))}
      </div>
    </Sheet>
  );
}
