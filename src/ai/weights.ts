// Written by the tools `tune` and `tune-exact`. The letters are packed as network.ts describes.
import type { Size } from '../rules/squares.js';

/** Three for each count of the evaluation. */
export const MOVING_WEIGHTS: Record<Size, number[]> = {
  5: [10, -7, 8, 1, 4, 32, -7, 21, -39, 3, -19, 40, -1, 5, -9, -4, 0, 22],
  7: [43, -31, -19, -46, 94, 56, -4, 35, -56, 23, -77, 60, 12, -11, -9, 11, -26, 9],
  9: [-31, 47, 24, -62, 83, 64, 23, -4, -48, 35, -51, 52, -5, 7, 2, -20, 22, 13],
};

/** For each unit of the placing network, a weight for each square. */
export const PLACING_WEIGHTS: Record<Size, string> = {
  5:
    ';D[l@OA1vyXsXDy[TQ5A6Zuz.KJ--W>,.WHY@G\\<;_mW`NLi`D>y=S;0E[kD0xOqYoYA-01B./0fqVhO-/CG;?O*UP;;DN.y;iR.' +
    '^Q[RHTZ9IEzs>vs;5beGt-O?*w+Uhzq_/IPP>3Gi`BP.9/l<<B.i<<+x-0./11:`+*3A*x;<z4NiVdNWWJ[bSvZ0wV_zJW<VnWEE' +
    'f;MxtswuQ1HDd/x=G,AaS@T=kuHc-v;_pEMM54iuqYWS^ee\\U;ows5i;y6uRz.wtw+*TubH-+,WN<E<,*:i0*xzszQi;6d;R',
  7:
    '\\QRReEf[HV`A;zz.<***3hNdu+HI^/*ign];nvtZuut\\Lw;_DR0wF;iN+*s_*vLWWiivOSN;yXR[;^SZ\\ScRR^WIZ;>Rdz,4B[yQ' +
    'PnRIR[>R\\RhmRNNWVeAvQ;QQRK\\QRR[R]Sm;U\\.vzdSd.N*`z[[**<x9Idn\\\\I]R\\[JF]?GXTZxj[R*xhzO;JoOR@iV7GHA4UHJ\\' +
    'IQ]PmI./J***u6--*/*NDz+>Rsz/^S@WF[I?SRRD]bZEn,l****0*N**iMHl*iEM[?hDnAiiwGH?RInJH.0*i[I-*`*****W**yR' +
    'Q+*i;;Tch;PQQ\\H,0/`*,E7=33*7ORGdM**EVD;ly\\;1LwvaAIfHK@]?R*yFZis:S-*0*-**tz/Ouuu_*]j73[S[>nDpxsstsOut' +
    'uXZ`MDL.RWPZ./1CS4OcH56',
  9:
    'QIMMnUeZw\\Lwa*[SzF`i<D[q@s/*0**W1tY-1+i\\GDT+0*YvYvZ`cd;gJ]wu=S\\RTe8mKZRusk]SXwD<1UI.*xD*`z>8P/mYRYjl' +
    'G@T\\MT>SPvbT5[Re[\\TeSTJ=I[ESSK@-1^dw1@M`Z[g.o7SeQR;[JnRKoR[wXe[;;Te@MSRIHWVXURv-xDG^1/0ePBgObIdPII;;' +
    'fQR@LJeKdFS;eI[EzVkSH;.N*izkRX**`MViJ.pU:IQb@QASSQ\\SR;f?YvOl5I[RQQ-yPSItOMwkiR*xzsVuY7Q9dZ?PVUGi[YSH' +
    '@PQImTSZeR[\\RHS6=T6\\;1gR0O***vIL7*E**uwDEZ[WNzqiHZT+SOdIiiSR[ZSGoJ@?TcQb0^GXMixOQ`D***`*E**aecx/*-NS' +
    'I@vDU[\\QZBRF[]6>HRR4HRS@=xZRIH,*W[[Q.*`*****N**wZRQ,*Wd\\QmV]IHI[RRRIRRdi`+//i<vs4,1.0?l;@`-AmDDv=Omz' +
    '+**X00UDzGz9/L]e_+19GmVO4RS;>>PvXZIhYKyGGCW*ZZ4ZvGXL1E*+*Nz_`RKez1`6ed-W/L?DQ/edwji/]He;;;M;DDfM;;DM' +
    'xQoJ;eUX/iTUQ`</-BZH.i`WiaT-:Osuc@57VoQH?',
};

/** For each unit of the network of 5×5 shapes, a weight for each input. */
export const SHAPE_WEIGHTS: string =
  'E*.N\\33X0//U6ii>5NNa;q0*E\\.W**]\\-*3SRDSeMN[TA[\\QRJHQQIY-`RJ<;QRT\\eSR\\`TKR<>iJQH@HQG.e]e[]SR[RRRI@5`G' +
  '.:i,100B.10EaT@d]\\[]]p.,*kU*`*-oI`+:iiG4i44=>>GHVVD;xuukn;^\\e\\[\\/1/BSEWO/-5QNNiPNWiP;g6gJifemf\\;pgHG' +
  '4SHYS>fRaJ5RfL[oPe;O[19d:M;LiD^@gemgU;;;gW`Y/-8e3<F.+,K--.C6GGHIR[fUoD;oysXS@RIQRHFQ5>?`-W3]-K]S[[RS' +
  'RRcc[\\J?7iQ4NG>G.*,mD;NNgTN[]Ze;T\\us=`.AEW,:`i4=.01K.1itX7ES7TR`fRRSQ;I6M`i-H`>IWIHP80**1@i,*E3<=*/i' +
  '<W+,-5`i<`iaDgikol^]pg\\cxRo;M\\ysQn;D[fU\\e@4W?HNH>iH>F?5`';
