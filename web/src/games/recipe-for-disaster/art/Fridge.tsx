/** A round-shouldered fridge, whose door swings open while a parent is `.rfd-open`. */
export function Fridge() {
  return (
    <svg className="rfd-art" viewBox="0 0 90 124" aria-hidden>
      <path d="M20 114v6h10v-6M60 114v6h10v-6" fill="#56606b" />
      <rect x="10" y="3" width="70" height="112" rx="15" fill="#fff3b8" />
      <path d="M16 68h58M16 92h58" stroke="#d7b95c" />
      <g strokeWidth="2">
        <path d="M44 66V56l3-5v-4h7v4l3 5v10z" fill="#fff" />
        <circle cx="66" cy="60" r="6" fill="#f0503c" />
        <path d="M44 90v-8l24-6v14z" fill="#ffc531" />
      </g>
      <path d="M10 41V18Q10 3 25 3h40q15 0 15 15v23z" fill="#a8e6e2" />
      <path d="M19 22q0-10 10-10" stroke="#fff" strokeWidth="4" fill="none" />
      <rect x="66" y="19" width="6" height="16" rx="3" fill="#f4f7f8" strokeWidth="2" />
      <path d="M34 27h22" stroke="#5aa9a8" strokeWidth="4" />
      <g className="rfd-door">
        <path d="M10 41h70v62q0 12-12 12H22q-12 0-12-12z" fill="#a8e6e2" />
        <path d="M12 101q0 12 11 12h44q11 0 11-12z" fill="#7fcac7" stroke="none" />
        <rect x="66" y="48" width="6" height="28" rx="3" fill="#f4f7f8" strokeWidth="2" />
        <g strokeWidth="2" transform="rotate(-8 36 68)">
          <rect x="22" y="54" width="26" height="30" fill="#fff8ea" />
          <path d="M27 65h16M27 71h12M27 77h15" stroke="#b9a4ad" />
          <circle cx="35" cy="55" r="4" fill="#f0503c" />
        </g>
        <circle cx="55" cy="92" r="4" fill="#ffcb2e" strokeWidth="2" />
      </g>
    </svg>
  );
}
