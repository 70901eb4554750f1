pogo-replay 1
recording rules=1 ticks=1593 finish=0 carrots=0 facing=0
identity name=long_key_home map=d0063b0b7b476e83 tuning=f3a607abfcd6fa55 inputs=0f0220cbb3f802f9 ode=bb85c73917633a6b
level long_key_home.map
mode custom
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

30 plant
1 grab plant pitch=-28
60 plant pitch=0
200 move=0,1
100 plant
1 respawn
600 plant
1 respawn
600 plant

entity prop:0 k
event 1 plant
event 31 grab prop:0
event 92 bounce default
event 157 bounce default
event 196 checkpoint 0
event 223 bounce default
event 289 bounce default
event 355 plant
event 392 respawn
event 392 prop_returned prop:0
event 392 release prop:0
event 392 bounce default
event 458 plant
event 993 respawn
event 993 bounce default
event 1059 plant
pose rider position 0:0,0,0 91:0,0,0 100:0.38,0,0.37 111:0.83,0,0.67 122:1.29,0,0.8 133:1.75,0,0.73 143:2.17,0,0.52 153:2.58,0,0.17
pose rider position 157:2.75,0,0 166:3.12,0,0.37 177:3.58,0,0.67 188:4.04,0,0.8 199:4.5,0,0.73 209:4.92,0,0.52 219:5.33,0,0.17
pose rider position 223:5.5,0,0 232:5.88,0,0.37 243:6.33,0,0.67 254:6.79,0,0.8 265:7.25,0,0.73 275:7.67,0,0.52 285:8.08,0,0.17
pose rider position 289:8.25,0,0 298:8.6,0,0.37 309:8.93,0,0.67 320:9.18,0,0.8 331:9.37,0,0.73 341:9.5,0,0.52 351:9.6,0,0.17
pose rider position 355:9.64,0,0 391:9.64,0,0 392:6.25,0,0 401:6.25,0,0.37 412:6.25,0,0.67 423:6.25,0,0.8 434:6.25,0,0.73
pose rider position 444:6.25,0,0.52 454:6.25,0,0.17 458:6.25,0,0 993:6.25,0,0 1002:6.25,0,0.37 1013:6.25,0,0.67 1024:6.25,0,0.8
pose rider position 1035:6.25,0,0.73 1045:6.25,0,0.52 1055:6.25,0,0.17 1059:6.25,0,0
pose rider standing 0:0 1:1 91:1 92:0 354:0 355:1 391:1 392:0 457:0 458:1 992:1 993:0 1058:0 1059:1
pose prop:0 position 0:2,0,0.16 12:2,0,0.12 30:2,0,0.12 34:1.96,0,0.21 38:1.82,0,0.45 44:1.65,0,0.94 48:1.57,0,1.17 54:1.52,0,1.33
pose prop:0 position 69:1.5,0,1.4 91:1.5,0,1.4 101:1.92,0,1.81 112:2.38,0,2.09 122:2.79,0,2.2 132:3.21,0,2.15 142:3.63,0,1.95
pose prop:0 position 152:4.04,0,1.62 157:4.25,0,1.4 167:4.67,0,1.81 178:5.13,0,2.09 188:5.54,0,2.2 198:5.96,0,2.15 208:6.38,0,1.95
pose prop:0 position 218:6.79,0,1.62 223:7,0,1.4 233:7.42,0,1.81 244:7.88,0,2.09 254:8.29,0,2.2 264:8.71,0,2.15 274:9.13,0,1.95
pose prop:0 position 284:9.54,0,1.62 289:9.75,0,1.4 299:10.14,0,1.81 310:10.46,0,2.09 320:10.68,0,2.2 330:10.86,0,2.15 340:10.99,0,1.95
pose prop:0 position 350:11.1,0,1.62 355:11.14,0,1.4 391:11.14,0,1.4 392:6.25,0,2.81 405:6.25,0,2.87
pose prop:0 turn 0:1,0,0,0
pose prop:0 held 0:0 30:0 31:1 391:1 392:0
check all 0 -sf.izegrkM+s*!HuC+ptIjp-i/FZrrEiMBspglQRTpf*tRkTFLSC*zAXzKWW?rnwHU-uqhXUX;JLSwQSg@;G.NS%/p$XqF*dbPvYiBC@p%$zwo$eNpsLgbv
check all 40 AbmzTBZfjv!-.teAp$VdjZ%QW-xp;QgIxcIuNaYtLPYo$aR;MN+DmKmJdAMwIpJ/dw;DwA-Yz-ZvxYwOMFIKjr.HBd&A*UhLc!OzX/uyYxmJ/IjmM*T-p&vD
check all 80 X/MhOyJPSpYk+aQRKG@V!CMgJ;WL/bvQky-KDnpyYUnT@BYUG%UEb+pWcc&s/MveARLO;Hc&sxI;Pv?Mk%vFOhwB+AhLENFyUS*rkRmO;bkIWhQJeQS?E+sF
check all 120 Ghr/skeuEKDTRXatqvg;XzYIeU/o-/&Yk.yroCJEPBJ$AduxlBF/$;qGBHZmJZNKgTHINWgUpU+CQXM;&dZbLKRJ-V.sbXExtVOSxAr-dB*HVgVpkbANpnBl
check all 160 $K+nYU.PlHoJLkQaxW/hqECFDa?-zlZSm.WlWkyPTy+tBY/Bc$vTxjpy.LOina-cSAGrb*p/J/v&M/OSYyBVUDmv!eKPZwAzmztFg%nl!tVNUfeNMsbFWWn.
check all 200 Qle$p/Ldfl-hY;T&oFyIg.NJ/qPsPW?rYWdIiq*pohevscv&*u;X?KL*KjaJwECZ?co$qJLiX&!pc/$cI/tmoIcD.lYVE!kNQWK*$sSIMosWaemSXiqPPRV!
check all 240 V@gkymWwZgHgr%+ZTTwJPbsG+%g.wv.HekqT?zRXVnmvA!jnbeDT;MYyK&OqNaZ;Cld&qRJ&hAxXlG%Lw!j+?agJkBQvxqZ*$K@GqDjekviVYOhc;IVOx;B/
check all 280 esW.eTo?kv;fhyQ%mxj%Tk%ci?msQeps%nWsS$gyqMQsPvzeQ++OiD@!Oo?igUKAzhc*l+crpU;zrgBMiqH%Fy.x/p$xLEreb%NJb$a@lfmxsU*GYq.Cf$*I
check all 320 LwjWgAzlO&&F.DczJiereka/SPDhAwj;IYA&UXvsDGigyoGAb;/mnv;%IJVUG%Xx!oiwpsNZ-Lr%tudfN+LoipWCj?@UVNz-OrUZf+?R-xKo/wUZ.;cN.tzO
check all 360 KwyfWGnn*&cCycNutKEBM+fQAhUO.Yu+L+poNTbD*pv;*&+ydyzl?os?KbK$vmaXeICHnFiszPZ!WQFvHgKw-@ttRBnnvWg-nYGPxWU$K$.;xgixqVJshjgZ
check all 400 fE&f-%?ylBFqbWMGfaxHXhV;!KEEWuy@HK?PAtqpaAnnZfiSuBYzcb$dQH%pkEsQKPv.NxV!sRzl-VQIrWO@ehAKE@%@?YjHs-@nuhIlJDrLr@otCCRoXU;l
check all 440 tC+PHcqGHeTDd*&;fKOD$T;B$&*AgRZlgYscU*/WorawPR.mKA*P.O&$kcEfLROsVQ;g/YFE@xipyCryeq+PrOLZGK&Ebl.wDq/he%gM@kPfMaDgFTClscvr
check all 480 @DsTxthAg+ZrvzqvCZBdgD/-Bx!xlIqmCKKzBwVIIEZgxZzxyj.wduvFQSxG;TDGbaptbuGd.FrvLrOUkiQX.HDBogai;gVjKv.L+ZVRJzBCt;bE;NwZuYzB
check all 520 MlRExkh-ysRMsUiBKjYAd*CE-.fOrWJn/p+PGCUMDFfKbpW+u?XZO*-eNLSgiEh?fsXusoYHU;$dIeabL+tHtwDv*rm+?SUz%@fAES*rFbvOmOSmtXCcoFa!
check all 560 -cbJZ@K+lxmJJFpqiL;GJXv!q;p$r?VTbUzYDYkRMQOB;UxehobzOOdFnT$$xM$fgm*.!-DOniVJWSyAbJJUhggfouqibgJ!&FccFcFUp+.td*Po$!q%QXFJ
check all 600 fdszJP/xXp+c%IzPlXkrFBAdfvGkl@GlNCk&&YyszgOrq?rRcou+KnGCQflhfP&xcf$MCgKQ$rU+enrDp%Iws%wN@/lAjmPgf-Xjmr&?bSTRn!nsWQs$GxhR
check all 640 gzwHTKsJ.bWQrUnMHT*zPamarVwE@wTwBiAtouLZi+aCQuzOx%pFKGBvJoYwkVv.CXVBlpUNMoHFvFXVZBCVcW*CnBvFbbVUG&Mg*Yk!jj+/bMR;FiGZ/+Mz
check all 680 YHrqBkFBQodq@m/?RmDZbW?ByJStWyWJMcKmW!N%K!*l&ltcIHQtJfLBjDB/ykC!YwhmLPruqmUHXqF!FwJqvZKbZTzMdu?qm.sNoLtUsOd.N@RjSSmFSTCc
check all 720 B!vTQlUTJHBVMaAlHQn;qW$m&cW-OMi?yRUZLgE/aPViq*wyN-?;PUjqRIb?Jou&BkjY;+o&blCfWnxei&MhDxPkK-xPDYerqO.-BWEQHs%JbUvNP/VZug-%
check all 760 ZOmoHV/$ZDj$I.crHA;zcSDwSce+cC@XAVkedXyhCT@shRH?tOtwHc!o&Xr%Ox-k@ss$?vb/ApQFxYZqZQPBR;yA.&+*Cphc.bj;Z?-@E&.;aGj*$rZjbu.*
check all 800 TER+cgV%oXqA@pLWGsFOJeiJe;qWmk*eN.FhIDcdFOhkh;FZFCnxSdBCz@Ll!!sfeMHomAwXBSqOaOjbHL!yEwEAo;dx@ZBKifoL$HJyI;KbdsdhGQRfU/rq
check all 840 YrfsZulJpL+.db/oU-AK+PQ&?BfGhL@L/ABVls&%B&NC?wLTyyI!PaimgMu.Nsp?;HCH+zzzfb.&?dSgeSNhLug?gUhZG&Hk!vS.ntnb!YusZ$uK*yPSFG+J
check all 880 &Yewi-Op+uLZ?&Vux&qFXVBlMr!iIbFxYmA?OnHrWMwVtMEApZbTTCnGLkorYOnw;nVUaraitBjSHs/?RE/AAgChKfx$nkVFfKmO$uIMLP!CJC!OT;zvTF*E
check all 920 hYdXzGUbB-qsviZZmEScGGWz/zbjV$lhFM&z/*;w@QPHK&JXT%OqZngZbeC+tQu-MWofi*ATGdHByWiNlODcA%AG+aixoQ;PfLLotHmW+J%$tvNcgWjXTTGu
check all 960 MWESVd;mtFubAutUbWyIvFN@a/$XEyPb?l@b$iVeZ*kpN&;&IVw.qLOT$-FWFIBOyVlDqT;GRZ*goRvPth!YvWMvMjzKL?NUlXbVyebDN%YOw/acKkfNW/TV
check all 1000 jHUe;VJTdCUxLs@JqnY/otR+smSUqFFNhMdOr/F;G&QYa/F%msYGRJmOLE.ojjYnuPqWIWfL.v&sbwUzHBCIgnu;yuGf$xyldBwH/TLQE+&cSH$/;XGgeAGJ
check all 1040 oTZBpXs-fsyi?@*jF+ZJfU;MJMUWDuCBHro*$Vhze.Czv?$;NcblRhG?Pl?urogmY@@VxB+s!YKpVOGabZBR?eT*IyxRGtitI+NlSdLRVGRtwT%whQczZzk%
check all 1080 +a@HybHdqEM!HMbHm-mZEgx*xmAoeBWeA-cO?*Y*bKwIZ%-sjyjLay/PkNTYkisqe-dwMRm*ZE$e@;Z$QwX+?yu.wmjTAkbrLDb.HTHOEYSU+QAn*%crY/Lc
check all 1120 gF?obgW/fj%vidV/zu.jkq!O*JBGslAmVCNKyegJwUY@.HkMHJ@n/aHf*%YucwzKAyltEEUf$CnVyrypOqpCTzUFOTCSJNybr$$WYwHp&nLf;;ONY+z?wwFE
check all 1160 -N*@jH!JeqXQKc&hQOh@ULBDmnaP*LBFt!Qahh$uBgxJ.r+Zw?BUcDp!akufpfJPG.Xiyirm+aY+zej.hOcMrpoFMmUZFWJOxj!$c$;.ndHJKoWDdKmUSKPk
check all 1200 ;iAu;RGVXUxUWjf?itgln!JEBwNYm/jmC&SKEH@JzW%uOgLfFWpakM$pU/wUdIKfMVMdPxDNxqcH&CtGG@GNmgjOKolmDwja$VaO!RCpixNFJE/lQwIWnUza
check all 1240 O&u??HMXzuxdodDFr!DERzdROoxNOGmir+@UW&LuOPhlNAXpYc*olPnLeJtjX.QS@/@Z?HC&Wg-+pcq@ZL!BjM-ODQNfOKKpPGZJbqqWLuCoscAmq-EjD!*.
check all 1280 xClVWHhQTgEGPf@Ufc.wJCsQ$qUqfhOGRSFTQ$Cw$bvUDnishRrpUwxZnt-hzltYuUiDjqJ-dUmiXxzABvOVc*jVWuE!X/&JICKRWWBW.nI$FG?hmmIQ;SXj
check all 1320 /fFYoY@;zI$HJCxvCxgA/GJ-d.-.QeDaMG+w&r@QmkpzYTZSfT/a+*New.ja$lDp*Vx-EIPWlivsYHroHwEQMe%SpL!y*;Gv/c!IA&BNAsF+US&m$++;IbJb
check all 1360 ZJbJ-GK.mnK$M.xHtbRcDKc$uo?b@wIeQENHMeVJrZzbKwL/RRwQf.k*n@OKObyFMHwpi-@!IqJmKBdJEUCMsX.sYRdN;*CyqvZAlMdKGA$?-bcXzAfN$eeF
check all 1400 zUiebo!UYtNoZP;!&&nv$Y@Bwm;.IijWhOrWifPJurQCwRhrgiujs/YGJgqwWEwv@VKt+aJjtzMLIMcCuBo%G**t+.BToMenSE&PMgEjQ%jyFj/lNnKBEUfX
check all 1440 JndYau+lp-n/sVeZWuRFW$SloTRcb$dLcN*uYRpoNJwmY$z+OtmJHtU?ftESi%TyntesNMsvcodAF/TtqsF&FUAtfZousUJJEXVLkXz;bxUguNdxhMocevfu
check all 1480 Z-Dm/RYAzaYnzUi!YW+aXknMI&wFwK&Al!dSm$qDbpkykhSRaljL$cZ;vk/vRZrho+fe;Fjior.JoLztIGvcyE;KAu!K/lsXFAwImMnKM!FXKgxM.yioPNW@
check all 1520 QT.Y&;*jcRlKUukErnUpk/x+JqjtcdZtS-NwXnsWAiaTSSvxtK%I;n*&Vyq;v%HXEbiGuHfqv/-d-bwC%IFUj%GRXkpB!-D?pKp?QMhAAcjk&u@*atD&bASx
check all 1560 XCLzl;YwBossglS-?OGKid?bUnN@JMP/?tBghzWtSjBC@GPRwew$RU!iHVZo&PIUfe$$uO$jKt*@Q&quiNut+?@D;kRs&o%eqn&;AI
check input 0 qbM28zM59z199bM98qbM598qbM
check rider 0 .N90UWbnTIJFQ1Dje@OBm*1!+.&eByRZGVdZasNzlEVFJvBrnHWq*NsDmtm%OZEIsoD@fJP1;tALV?Kivy?sSNPIZrPpnyvK.i@sf@uHFa*oq?ZfJM/SYc*f
check rider 208 OtmghmeBwoZfq+qm?hg&NoWztg;tjLAf/oCxtzQDLK+k!hcaoEUzktjK.SgeDZeb/kTli?FJOeUnfOKZSfB.FvxY.hJygoUaRk@-drtO/tFKo&uAKM+I.d1m
check rider 328 AyZjQfLoieVM$%CkmCKHXW.Ped&k36Cn;.Mbi&ZB@oJr%r@TVUnHB!snJrEn@ZJ-nyEyA;S%.ATrgqQgXHfgOJsMEhamle.Xl534Cn;.Mbi&ZB@oJr%r@TVU
check rider 1013 nHB!snJrEn@ZJ-nyEyA;S%.ATrgqQgXHfgOJsMEhamle.Xl
check timing 0 bE90vAexOkzcO%pqG52wLYDbSrV$Ixov53$XF/zhpznDjdI53zCK&Q&;nopfZB53n36e;Z?Z$DhZRvNE53!534@/$bBPHRLYKT.53y
check grabber 0 A30jF59PU*aqPFIpWf1dk;mihto$+/mPIiH@!bD?nomgFgjPIcNt$G-%gv;+?OQX!eCG-A;X;Pw*lqBFGpJfhdZX%iD.q$Z?XPRiR@cb%?RoWgzgCPfc1t$G
check grabber 205 I%gv;+?OQX!eCG-+;v;PU*aqPFIpWf1dkXmih.o$+?mte*;oYj%NRzWHz+CHfUcW$gI?gy;P?eQ/!hCG-+;v;PU*z*KdhFxC@WV*AO;/*UeBlOYfbnExVt*f
check grabber 325 BJegDpVUwRK@HpgwNvMmH1R$vyIDOXF36A
check race 0 Cx155N38C26.65-65f36*65d534L65Y
check prop:0 0 QcISNGvS$K1ZDmBs.Ng;!Jwvcgm4kirHng?zvXRcV-tmi%gQ/n1@mRJfACd;SKO@uXrQp+b1ELD-NxuL@j?aUIsJCE@d$be*nPI$+*Op/kHLuWXrc%BIX?Xx
check prop:0 123 GN!%moU;/&f?-GqotE.&SuEgFyXiH*zchKuR+FJ$-vu.?h?RLq@O?vHTXksI$BU.*tkegU/en&MD@&p-vRsCWNpCeLS+FoJXObft;tFWqFlILW&TnDkafN.C
check prop:0 243 LkUCmzrZLPJDSqyIaj?;vFaeyp+1DY1w3Q/C*PTsF?KLHmQHipEdC+A&aLCV*wBXLW.+lAeslcDBZ-g;tvW.grJ$M@TzHXWpujPAo;WqCDp?zlo%hy+ORIhp
check prop:0 365 ?eJw*Fcu*tfTE@!s@jf/sxcKYbpHvuCztQ/lFY.*pitdL%sQFi*BwjJvB
end 98476e233aa18b81
