export function Bell() {
  return (
    <svg className="rfd-art" viewBox="0 0 100 84" aria-hidden>
      <path d="M46 24V13h8v11z" fill="#dfe5e8" />
      <rect x="38" y="5" width="24" height="9" rx="4.5" fill="#ffd84d" />
      <path d="M18 60h64v10H18z" fill="#56606b" />
      <path d="M12 60c0-24 16-39 38-39s38 15 38 39z" fill="#ffc531" />
      <path d="M86 58c-1-17-10-29-23-33 8 8 11 20 10 33z" fill="#e99a17" stroke="none" />
      <path d="M24 48q3-13 16-17" stroke="#fff" strokeWidth="5" fill="none" />
      <path d="M5 80q0-13 12-13h66q12 0 12 13z" fill="#cf3320" />
    </svg>
  );
}

/** The Golden Turnip, 1em square. */
export function Turnip() {
  return (
    <svg className="rfd-art rfd-token" viewBox="0 0 64 64" strokeWidth="2.5" aria-hidden>
      <path d="M30 24Q12 22 11 7q16 0 19 17zM34 24Q52 22 53 7q-16 0-19 17z" fill="#d8c53a" />
      <path d="M32 24Q21 12 32 2q11 10 0 22z" fill="#ece05a" />
      <path
        d="M32 21c14 0 21 8 21 17 0 12-14 14-19 24-4-9-23-11-23-24 0-9 7-17 21-17z"
        fill="#ffc531"
      />
      <path d="M51 38c0 10-11 13-17 20 3-9 13-13 12-28q5 3 5 8z" fill="#e99a17" stroke="none" />
      <path d="M18 37q1-8 9-10" stroke="#fff" strokeWidth="4" fill="none" />
      <path d="M22 45h7M34 39h7" stroke="#b8730a" strokeWidth="2" />
    </svg>
  );
}

/** A Strike token, 1em square. */
export function Strike() {
  return (
    <svg className="rfd-art rfd-token" viewBox="0 0 64 64" strokeWidth="4" aria-hidden>
      <circle cx="32" cy="32" r="29" fill="#d92b1c" />
      <path d="m21 21 22 22m0-22L21 43" stroke="#fff" strokeWidth="10" />
    </svg>
  );
}

/** `share` is how much of the sand has yet to fall. */
export function EggTimer({ share }: { share: number }) {
  const [above, below] = [Math.sqrt(share), Math.sqrt(1 - share)];
  return (
    <svg className="rfd-art" viewBox="0 0 60 92" aria-hidden>
      <path
        d="M12 10h36c0 24-15 27-15 36s15 12 15 36H12c0-24 15-27 15-36S12 34 12 10z"
        fill="#e3f7fb"
      />
      <g fill="#f59a23" stroke="none">
        <path d={`M30 45l${-15 * above} ${-24 * above}h${30 * above}z`} />
        <path d={`M${30 - 17 * below} 81H${30 + 17 * below}L30 ${81 - 22 * below}z`} />
        {share > 0 && <path d="M29 43h2v38h-2z" />}
      </g>
      <rect x="4" y="2" width="52" height="9" rx="4" fill="#cf3320" />
      <rect x="4" y="81" width="52" height="9" rx="4" fill="#cf3320" />
    </svg>
  );
}

/** The dome over a dish that has yet to be presented. */
export function Cloche() {
  return (
    <svg className="rfd-art" viewBox="0 0 140 92" aria-hidden>
      <circle cx="70" cy="12" r="8" fill="#dfe5e8" />
      <path d="M14 76c0-36 24-58 56-58s56 22 56 58z" fill="#dfe5e8" />
      <path d="M124 74c-1-26-15-45-36-51 13 12 19 30 18 51z" fill="#b2bec6" stroke="none" />
      <path d="M30 58q5-21 25-27" stroke="#fff" strokeWidth="6" fill="none" />
      <path d="M3 76h134q-3 13-16 13H19Q6 89 3 76z" fill="#fff8ea" />
    </svg>
  );
}
