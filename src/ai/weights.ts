// Written by `npm run tune`.
import type { Size } from '../rules/squares.js';

/** Three for each count of the evaluation. */
export const MOVING_WEIGHTS: Record<Size, number[]> = {
  5: [20, 13, -52, -31, 99, 4, -19, 51, -15, 21, -106, 29, 13, -4, -20, -5, -4, 8],
  7: [43, -31, -19, -46, 94, 56, -4, 35, -56, 23, -77, 60, 12, -11, -9, 11, -26, 9],
  9: [-31, 47, 24, -62, 83, 64, 23, -4, -48, 35, -51, 52, -5, 7, 2, -20, 22, 13],
};

/** For each unit of the placing network, a weight for each square, packed as placing.ts describes. */
export const PLACING_WEIGHTS: Record<Size, string> = {
  5:
    ',1+1.lq.,v0***iV*uxx,T;M*dcReIiP.W*Nz[]*ToTfw-tX;DW7p*aZHG[[QvUQD-HMvqQQ5@T>6XKv\\Hq**<WzGv_I?M\\:GAMV_tD1**iMii' +
    '<vJ;zz.c]xIR.U.u,xFI?[fQIRHRR*^3WVR_\\IWRAWSYTRz+***/E**.^0iW7<zwb0*XJ0EL*W/****N,*,0xzzF[ff[@XiPu1,Wixl7ttcJHP' +
    'IdGt+*NzzuM5DiG,U,0*LY*<*<wh+w,***`-0SjN6Ei/*/`N[*i*^x+-0**a00[gWio]e\\S*On*+***/3].3[\\]81ZttzTzZ=**+0@-^b`Gw',
  7:
    '\\QRReEf[HV`A;zz.<***3hNdu+HI^/*ign];nvtZuut\\Lw;_DR0wF;iN+*s_*vLWWiivOSN;yXR[;^SZ\\ScRR^WIZ;>Rdz,4B[yQPnRIR[>R\\R' +
    'hmRNNWVeAvQ;QQRK\\QRR[R]Sm;U\\.vzdSd.N*`z[[**<x9Idn\\\\I]R\\[JF]?GXTZxj[R*xhzO;JoOR@iV7GHA4UHJ\\IQ]PmI./J***u6--*/*N' +
    'Dz+>Rsz/^S@WF[I?SRRD]bZEn,l****0*N**iMHl*iEM[?hDnAiiwGH?RInJH.0*i[I-*`*****W**yRQ+*i;;Tch;PQQ\\H,0/`*,E7=33*7OR' +
    'GdM**EVD;ly\\;1LwvaAIfHK@]?R*yFZis:S-*0*-**tz/Ouuu_*]j73[S[>nDpxsstsOutuXZ`MDL.RWPZ./1CS4OcH56',
  9:
    'QIMMnUeZw\\Lwa*[SzF`i<D[q@s/*0**W1tY-1+i\\GDT+0*YvYvZ`cd;gJ]wu=S\\RTe8mKZRusk]SXwD<1UI.*xD*`z>8P/mYRYjlG@T\\MT>SPv' +
    'bT5[Re[\\TeSTJ=I[ESSK@-1^dw1@M`Z[g.o7SeQR;[JnRKoR[wXe[;;Te@MSRIHWVXURv-xDG^1/0ePBgObIdPII;;fQR@LJeKdFS;eI[EzVkS' +
    'H;.N*izkRX**`MViJ.pU:IQb@QASSQ\\SR;f?YvOl5I[RQQ-yPSItOMwkiR*xzsVuY7Q9dZ?PVUGi[YSH@PQImTSZeR[\\RHS6=T6\\;1gR0O***v' +
    'IL7*E**uwDEZ[WNzqiHZT+SOdIiiSR[ZSGoJ@?TcQb0^GXMixOQ`D***`*E**aecx/*-NSI@vDU[\\QZBRF[]6>HRR4HRS@=xZRIH,*W[[Q.*`*' +
    '****N**wZRQ,*Wd\\QmV]IHI[RRRIRRdi`+//i<vs4,1.0?l;@`-AmDDv=Omz+**X00UDzGz9/L]e_+19GmVO4RS;>>PvXZIhYKyGGCW*ZZ4ZvG' +
    'XL1E*+*Nz_`RKez1`6ed-W/L?DQ/edwji/]He;;;M;DDfM;;DMxQoJ;eUX/iTUQ`</-BZH.i`WiaT-:Osuc@57VoQH?',
};
