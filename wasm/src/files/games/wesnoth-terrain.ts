// Facts about the terrain and the movement types of Battle for Wesnoth 1.16.

/** The basic terrains, in the order of the costs below. */
export const basicNames: ReadonlyMap<string, string> = new Map(
  Object.entries({
    Wdt: "Deep water",
    Wst: "Shallow water",
    Wrt: "Reef",
    St: "Swamp",
    Gt: "Plain",
    Dt: "Sand",
    Ft: "Forest",
    Ht: "Hills",
    Mt: "Mountains",
    Vt: "Village",
    Ct: "Castle",
    Ut: "Cave",
    At: "Snow",
    Qt: "Chasm",
    Tt: "Mushroom grove",
    Xt: "Wall",
    Rt: "Rails",
  }),
);

/** The MP of a typical unit, and a digit for each basic terrain, or "-" where it cannot go. */
export const movementTypes: Record<string, readonly [mp: number, costs: string]> = {
  smallfoot: [5, "-323122231123-2--"],
  orcishfoot: [5, "-323122121122-3--"],
  largefoot: [5, "-222122121112-2--"],
  armoredfoot: [4, "-4341223-1124-2--"],
  elusivefoot: [6, "-222122231122-2--"],
  mounted: [8, "-4341232-1142-4--"],
  woodland: [5, "-322121231132-2--"],
  treefolk: [4, "-222121231132-2--"],
  dwarvishfoot: [4, "-323111111112-1--"],
  undeadfoot: [5, "3222122231122-2--"],
  undeadspirit: [7, "222111111111111--"],
  lizard: [6, "-321112121114-1--"],
  drakefoot: [5, "-323112111123-2--"],
  drakefly: [6, "211111111113212--"],
  dunefoot: [5, "-322112221123-2--"],
  dunehorse: [8, "-434113231132-3--"],
  swimmer: [6, "11212255-1132-3--"],
  naga: [7, "1121213351222-2--"],
  fly: [8, "111111111113113--"],
};

/** Terrain codes, by the basic terrains that set their cost. "^" starts an overlay, and "_bas" is its base. */
const codesByList = {
  Wdt: "Wog Wo Wot",
  Wst: "Wwg Ww Wwt",
  "Gt Wst": "Wwf",
  Wrt: "Wwrg Wwr Wwrt",
  St: "Ss Sm",
  Gt: "Gg Gs Gd Gll Rb Re Rd Rr Rrc Rp Rra Irs Ias Icr Icn Urc Iwr Ior Urb Ur",
  At: "Ai Aa",
  Dt: "Dd Ds Dd^Dc",
  _bas: "^Do ^Efm ^Gvs ^Es ^Esa ^Em ^Emf ^Edp ^Edpp ^Wm ^Ecf ^Efs ^Eb ^Ebn ^Eff ^Esd ^Ewl ^Ewf ^Edt ^Edb ^Ii ^Pr\\o ^Pr/o ^Pr|o ^Pw\\o ^Pw/o ^Pw|o ^Vm ^Vov ^Cov ^Kov ^_s",
  "- _bas Ht": "^Dr",
  Qt: "^Eqf Qxu Qxe Qxua Ql Qlf Mv ^Qov",
  "- _bas Ft": "^Fet ^Feta ^Fetd ^Feth ^Ft ^Ftr ^Ftd ^Ftp ^Fts ^Fp ^Fds ^Fdf ^Fdw ^Fms ^Fmf ^Fmw",
  "- _bas At Ft": "^Fpa ^Fda ^Fma",
  Ht: "Hh Hhd",
  "- Dt Ht": "Hd",
  "- At Ht": "Ha",
  Mt: "Mm Md Mdd",
  "- At Mt": "Ms",
  Ut: "Uu Uue",
  Tt: "^Uf ^Ufi Tb",
  "- _bas Tt": "^Tf ^Tfi",
  "- Ut Ht": "Uh Uhe",
  "Gt Rt": "^Br| ^Br/ ^Br\\",
  "- Mt Xt": "Mm^Xm Md^Xm Ms^Xm Mdd^Xm",
  Xt: "Xu Xuc Xue Xuce Xos Xol Xom Xoi Xoc Xoa Xot Xof ^Pr\\ ^Pr/ ^Pr| ^Pw\\ ^Pw/ ^Pw| ^Xo Xv _off^_usr _off ^_usr ^_fme _s _f",
  "_bas Vt":
    "^Vda ^Vdr ^Vdt ^Vct ^Vo ^Voa ^Vea ^Ve ^Vh ^Vha ^Vhr ^Vhc ^Vwm ^Vhca ^Vhcr ^Vhh ^Vhha ^Vhhr ^Vht ^Vd ^Vu ^Vud ^Vc ^Vca ^Vl ^Vla ^Vaa ^Vhs",
  Ct: "Ce Cer Co Ch Cv Cvr Cva Cud Cf Cfr Cfa Chr Cd Cdr Cte Ke Ker Ket Ko Kh Kv Kvr Kva Kud Kf Kfr Kfa Khr Kd Kdr Kte",
  "Ct At": "Cea Coa Cha Kea Koa Kha",
  "Ct Wst": "Chw Khw",
  "Ct St": "Chs Khs",
  "Ct Wrt": "Cme Cm Kme Km",
  "_bas Gt": "^Bw| ^Bw/ ^Bw\\ ^Bw|r ^Bw/r ^Bw\\r ^Bsb| ^Bsb\\ ^Bsb/ ^Bh\\ ^Bh/ ^Bh| ^Bcx\\ ^Bcx/ ^Bcx| ^Bp\\ ^Bp/ ^Bp|",
  "Ut _bas": "^Bs| ^Bs/ ^Bs\\",
};

export const listByCode: ReadonlyMap<string, readonly string[]> = new Map<string, readonly string[]>([
  ...[...basicNames.keys()].map((code) => [code, [code]] as const),
  ...Object.entries(codesByList).flatMap(([list, codes]) =>
    codes.split(" ").map((code) => [code, list.split(" ")] as const),
  ),
]);
