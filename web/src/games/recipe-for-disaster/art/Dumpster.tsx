/** Its lid lifts while a parent is `.rfd-open`, and bangs while one is `.rfd-rattling`. */
export function Dumpster() {
  return (
    <svg className="rfd-art" viewBox="0 0 132 112" aria-hidden>
      <circle cx="32" cy="102" r="7" fill="#56606b" />
      <circle cx="100" cy="102" r="7" fill="#56606b" />
      <g strokeWidth="2.5">
        <path d="M22 46q-2-20 16-19l3-7 6 2-1 7q14 4 12 17z" fill="#4b4458" />
        <path d="m56 46 4-22 20 4-3 18z" fill="#fff8ea" />
        <path d="M76 46q2-20 18-20t18 20z" fill="#7d6a99" />
        <path d="m92 36 22-20M98 25l7 8M104 20l6 7" stroke="#fff8ea" />
      </g>
      <path d="M12 48h108l-8 50H20z" fill="#5fa544" />
      <path d="M20 87h92l-1.5 9.5h-89z" fill="#478434" stroke="none" />
      <path d="M31 58l3 31M101 58l-3 31" stroke="#36692a" strokeWidth="4" />
      <g strokeWidth="2" transform="rotate(-4 66 72)">
        <rect x="46" y="61" width="40" height="22" rx="3" fill="#ffcb2e" />
        <path d="M55 72h20m-14-5v10m6-9v8m8-4 5-4v8zM56 67l-6 5 6 5z" fill="#2a1626" />
      </g>
      <rect x="6" y="43" width="120" height="11" rx="4" fill="#7cc35b" />
      <path d="M88 53q0 9 4 9t4-9" fill="#ffe066" strokeWidth="2" />
      <g className="rfd-lid">
        <path d="M8 43l6-10h104l6 10z" fill="#3d4652" />
        <path d="M54 33v-5h24v5" fill="none" />
        <path d="M22 38h30" stroke="#7d8a99" strokeWidth="2.5" />
      </g>
    </svg>
  );
}
