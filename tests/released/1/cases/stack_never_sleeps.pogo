pogo-replay 1
recording rules=1 ticks=1200 finish=0 carrots=0 facing=0
identity name=stack_never_sleeps map=84a4590f8b92ecd6 tuning=f3a607abfcd6fa55 inputs=6ddb5fb7ba0115b2 ode=bb85c73917633a6b
level stack_never_sleeps.map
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

1200 plant

entity prop:0 c0
entity prop:1 c1
entity prop:2 c2
entity prop:3 c3
entity prop:4 c4
entity prop:5 c5
entity prop:6 c6
entity prop:7 c7
event 1 plant
pose rider position 0:10,0,0
pose rider standing 0:0 1:1
pose prop:0 position 0:0,0,0.25
pose prop:1 position 0:0,0,0.75 388:0,0,0.75 442:0,0,0.75 715:0,0,0.75 1200:-0.01,0.01,0.75
pose prop:2 position 0:0,0,1.25 14:0,0,1.25 87:0,0,1.25 115:0,0,1.25 1200:-0.01,0.02,1.24
pose prop:3 position 0:0,0,1.75 1200:-0.02,0.03,1.74
pose prop:4 position 0:0,0,2.25 1200:-0.02,0.02,2.24
pose prop:5 position 0:0,0,2.75 1200:-0.01,0.01,2.74
pose prop:6 position 0:0,0,3.25 1200:-0.02,0.01,3.24
pose prop:7 position 0:0,0,3.75 1200:-0.02,0.01,3.74
pose prop:0 turn 0:1,0,0,0 14:1,0,0,0 30:1,0,0,0 95:1,0,0,0 230:1,0,0,0 246:1,0,0,0 282:1,0,0,0 299:1,0,0,0 330:1,0,0,0
pose prop:0 turn 496:1,0,0,0 510:1,0,0,0 522:1,0,0,0 535:1,0,0,0 551:1,0,0,0 1200:1,0,0,0.001
pose prop:1 turn 0:1,0,0,0 17:1,0,0,0 104:1,0,0,0 137:1,0,0,0 184:1,0,0,0 218:1,0,0,0 237:1,0,0,0 311:1,0,0,0 335:1,0,0,0
pose prop:1 turn 414:1,0,0,0 429:1,0,0,0 442:1,0,0,0 456:1,0,0,0 468:1,0,0,0 483:1,0,0,0 496:1,0,0,0 1200:1,0,0,0.003
pose prop:2 turn 0:1,0,0,0 20:1,0,0,0 39:1,0,0,0 247:1,0,0,0 328:1,0,0,0 410:1,0,0,0 426:1,0,0,0 1200:1,-0.001,0,0.002
pose prop:3 turn 0:1,0,0,0 19:1,0,0,0 36:1,0,0,0 144:1,0,0,0 358:1,0,0,0 448:1,0,0,0 480:1,0,0,0 492:1,0,0,0 1200:1,0,0,0.005
pose prop:4 turn 0:1,0,0,0 20:1,0,0,0 490:1,0,0,0 1200:1,-0.001,0,0.001
pose prop:5 turn 0:1,0,0,0 365:1,0,0,0 489:1,0,0,0 756:1,0,0,0 768:1,0,0,0 866:1,0,0,0 899:1,0,0,0 1200:1,-0.001,0,0.002
pose prop:6 turn 0:1,0,0,0 14:1,0,0,0 570:1,0,0,0 592:1,0,0,0 608:1,0,0,0 623:1,0,0,0 1200:1,-0.001,0,-0.002
pose prop:7 turn 0:1,0,0,0 571:1,0,0,0 588:1,0,0,0 601:1,0,0,0 617:1,0,0,0 1200:1,-0.001,0,-0.002
check all 0 IU?bdKyIfsaNpNBPvxWHZW$Omuen+Dvr!bHhbHp+G@PW?Nmx/QuSDt-w!Q;geGh-@&fvs-chUNiaHnAXEKmy%JFJmzz/+Q@BEVRCFQkkIGaMhmA.MdNW@Fl.
check all 40 $$e!r+KKnXFnYbkVnzXd?lrkVl?M?KTa?tBLcoFNNVPMlul!kJoJAaKPvIi*RIfl?kxpg;b!MAgX;WjrRB$%/EQMo&!sX+gaDTsuZY.$tFiLTNkxUkOw$RDa
check all 80 F&JOsoK!kfoyhJvQe-Ng-U%BD;;UZFIKVNUYQ!GWTAq%GzjZKcxN*qiTPCGo-iGLAvWVNNwDGOe%RXvkjye+/tdI@U/fO@zUC-W%LIxTSb@RP?$AvlbgyBLO
check all 120 n$p/oZ.hokcELvnaAE*h&GR!bl!BOSgNGAlVdBcjDbXmFCZGUadTEYdDFHVQpnSu-!rjiZ!@aljwXJYKtQ&?-yxWucBmrNpRUETOCBlV?QzKMNGliRr/C*wL
check all 160 $%v$/K*PlW+orgBVV+ET&?$XJ-rTD;u?/Z+!QChT+NvJxIFmhRigYr.boE;Qd?pb+@g/Ji&dfWRca;bfclrlJAHg?LLMelRs+ql@A@&FzMAqa.$h/a-HxzZC
check all 200 rEEhiTBydMYVxsKQv%vKtVhNSq?u-r?zYwK@@xPVwPmWXD!qqcsZz!gfqSDRiyDyiLix&wz$QiBl!fikfbfrxS&+iH%LYPZ$CSe?dXDUib$dQyNliLzkVJKa
check all 240 uK.$@SlcDvW+RPRuLhC/Qj%vRHX%eb?XoCp%hgJeIp;TvFrbc&-f?IAJmtZuc!xjzatNy@m$*vtonJGxXFS;FpNALWfgHRxyW+NIO%HYXSx$ms?NccgGQulV
check all 280 hJQEq+GFQ@wfJc+WKOuvJ!+O&frGKfw$lylheGcY/PMvF?MoQuEJZWXL.YYOrR-yBsOxz+@C?;ejhrVKZBny@KjuR-+c;zcGEa%DCN*WoxSRyiVQGjncL.xd
check all 320 LGmp/-+BzMrPtkZH%zArLPfmQuGDL*TuWV@WrMo!TGD/+ho&nTun&xI-RLrenqHzw/VMmA/YQm/keY%oeIzN!SFqjIOqr/ZcQQjfbFpG.;/ysd*bW*ODt/kk
check all 360 VvSIKYWF@hZFN+ZMa+dxpJEY;FKv*.yDR-V.taGri-VAC-tnksfUEPbX;/yhlA.!ztinZbaGsN%Y;KqhF?VeOa*GbRTcoh-tAREvGkNmPn+r?TKwo.wz$TJ+
check all 400 DPzZsn-;-nc-rrWAOqrQeIC?-vIfyfPAC?@kPwI-Vq&ajY!co.xD@saDVuyWWLMTKWB+j;Ew@?OnaYk;MpcRgViyuY%sxNo&PhOTk-LWuRNrYv@iiupyf@GF
check all 440 %RFCA/hSgr&GU-CtHPqdznXqv.k.fJ;qLIq%s+ToifDBgaob!FDXO&vI.q$NDCF$vPZ*CXK/jVw&B-b@@rIv-ZoKGguGQQiAeIFG$Vr;Lsq/u@fOuP.$kHu&
check all 480 AUcMVZPwe/Alwfurka;@;*irHnTII+$;hVAc-LqMZ;.+*B.%&-UwEoXyS-uMCqwAtsVWzeaC&&h&mLHXzJBYMbLyI;hPfNjJrZGf+KX%met$lCeSX/.klIcc
check all 520 dnfMzy$IHdAI@F*Wm$VGNlnYZHNRQa!mfh!?*FndwwuttL/J+jrLfU?Nw*HNGjpm!QSAJPqLI-NnBvb*zfFNHIJ?CfW!mKm?i!GfWqpsYTNmH$hJIGs+j%c&
check all 560 i%lumF$xJxmmsVVEQEj?$PyXjebiUM+ILdOT@WFsEjjfBJREukf*FUWCxNPT@TqPTslrgZtpdFsTSVnnOgBGHY*K%.ttlIgJ;nnYe+e!lTVPraa*BhN@SUeD
check all 600 vqCavyaH$GWKkU@saxDen$fGTenzUSvyKI?.rpmzgioeArHeQ+LcEX+VXUgkwYR-mzYIDUVvgurE&.%$Ib/vL?*Hq-GJl!voxFacaHCMinDo%oNfOuyBSsSJ
check all 640 JMdj.*waq&eUsKkNSD@*K+iyRKaOfSjSDgMJ/BzPTQdcgrys!V&HA.YN*MHSjpPpMe&v*q!zOqhYumhJ!q%&CJ!?k/+osMZgJ!X!nEt@HF+eD;/V-*jWU@-;
check all 680 *PBsnY.PqyYYadbUkaUTVX/VnM?zQ$%ypSPDAY;a!nHCSqGemqZVeRuZhFx-yaKrdsjXDPu$xsMiU$WjAkoQ+TgPM-uSg?Dkpwc%!LzRxgHfFOCMuWvpPFIM
check all 720 OhD$gL&tows&r%/%@!DaWwwbaZoGR??Yr@raUgeurFrlXLjv&CzcNPESXDS!KWu;BMiQg?YepTIQa?lZbNBXzk;Y-v;VqpULp+aF&GwHrpzzMcZ.CnmQ@Hs%
check all 760 k%nzPiz/qF.tce-xpFa!ML/EV;incZpcFoBxtC!d/BKQTl-teoabte%o*ahRMKBQd-YhgYWYHqEK+URXsoOuPy@&;G?wrzWkyL/gEpftJsjeNqnJuxWoHXBO
check all 800 +--idTnZ@Gxtjng*GG!SJek;-;PbZXDzkq.crXofEMlUmQQKhQwNj&?NUmhE*oUot?EIBzdovD?noqyMq$mrPZGeyAkCdZBpq??wcUQ/fLD%;$mRpJvgHU@C
check all 840 VBfHXjypMeA*&Zvo@Yy/APx/.EFRulI%Kg.zG%!szHwhcpQ+%CLwqdJ*iaPwiW&gChhNMQufpE.UDilFFW@J;&@QKMIwnUHZhN&%L-I&lFS.Oax.NkNl@rkk
check all 880 g&%CMxUTIr@yUNemtrdluJgUfx*FkGKrUNjhIAtCTeroYulRRSvITqq*$Asw?X@x$VVzczX@.y+xUZrWjQ!KQKO*nwkthJE*xJ!-k.;%PsHwLOqR.nsBTVZB
check all 920 sR!qK.nzoFliMiSS-WCupmbFqqJpeE-U$HoH..uVbwUP.qpr+x!cgYjY?txNk+kJmkzZ+&i%gW;st!cpkihne*+*oTBrcvY-O;&%mQAPNdY-FwLP?$LwZvHw
check all 960 TF%Xhnt%.RKCgavhFQ?S*hI@YsCtwJQVZIR;m*KR+TTjWGL;aMTDmkyYvNvhzrFYtqS%K!hgn!Em&xIU@rePZPnSLi*u.eDRLvZ!aIe&$oGvvqgLCe*BxDxD
check all 1000 KICoIBLvISDlZLPcJy/D-Bwru.WWK&s*e-*D*o$TbMdhrKsQtd/WIrzFFpGPKKkF!QygkOTJrtcfYC?x$hRw.qG;A?uE!gPrjbpFKvwi-ooOAYuB*U.Solo$
check all 1040 uUxaWGq;dd%$Uc.GsEtGwi@NB@uNo&Hi/unsvAxrmXQ?W+rvEJCKc!C;VdCICnmWsQvYbhGupZnWBT@VW!LPFjDKSOdwjAMfCbsczaMXZhgt+t&kXPc-keBy
check all 1080 Bk$KDm*ytorLyoWfzWfoKPAyKohrPVsYwbdNorDwCvNDEzwnSqw/yAm.LmdbF;nWcaJa@PH&AHEU/p&radeo-@;CYiCoi$gi+l@zVD-hzMqHA/&eJBW&KaSu
check all 1120 l.?QSUF-ofPTWqDBL!@aCUIEG/X/wZBZQ;xSiVtEvyZfxdj;JD@?HiENRFvSo&O+QYlXiX.djFDV%trtzvaJW!-MXG;s.if$uhgwOkbaSLdvSiY@yWsXRqai
check all 1160 Zl?iURu*V.PKuB;&ZwAKMbIFFfjJKMzk*hWP;BkQM+mretgIZXU%FNkm@n%.@JJsVhotDflSTKN!jRFnTHPm!;qChsisojLWgoBM!Hh;cftxo/thKldhx$rE
check all 1200 hBW
check input 0 qbM
check rider 0 LQ
check timing 0 bV
check grabber 0 A
check race 0 MW
check prop:0 0 EWBJtrWunvJi+N1.f;WXrp/Vukt$m;iDzeF@B@-vUCaAcSTiDx@KQZwRIqH&oxNwnm;NUw;WvUvP$hpob!jWEB+FPoc1rWjeYFVj&JBSu&?qtlgf$zoZbW&1A
check prop:0 121 gXcFIWsuUnsgXQFA+u&Hx;Tz!Gb%bmTnOoi$H/*yDROlxtXsVZdHGtZE;HivMQxYKkmFzhugfSkHUQvx1SdiR?$BSPoTb*WyNv$!B1TXhu@afr@b*vEm%jXA
check prop:0 241 LCZYzR$H*MHbUzAf%jXO+oJRLBdzXW/Yzx.XeAVLidOAH-?*iOPJ@dqhHcKneDy-1h.pm*Gejhr$ANmu1@nuG-cduKujbjDONHwvtxC&*pWutViVI1zsuHeF
check prop:0 361 SkNfZ-r!VTy/JEAu1Zh@JLMpYTro;XYA1T;T/KOVzkEpMUsq+p-WjbUxt$cSjbjuImC;wfPkxUJ%WOsXmVjY.x&!iWGyVd;SPLI*pO*Dz/rOUglgn1sjyVBD
check prop:0 481 deLgYISm+DKI;xHAglFAOKeEBDfpNeCDdxn/vtM?TxZ1*nlDIca&Y%1owy&Uu@M*KjALtRnSX.$yCyejKYD$bQ!?tViXYAdhMWPy*b$AKZItv-KFMZts+C.@
check prop:0 601 MwA?.1foHC$k%+./qYUg*UK&!dagwdxdREbdRMdZNxVN?+xeqDckcOwN%lIa-.@+1$gXGhB*w+yhe;PjekWCnP%cXbv@IvCZilVZUDOlSzIBF&gpaVhDcT1A
check prop:0 721 /KSd1fWB@Jklw.@xZXvyz@TWdGpEK.WilRG!/gPAvd;I1jV&KxNB+w@q*sbVEeI/OcquDQrD@dhO@e/&iwO;hNKiWyvaNCdxdDvZeXyr-qk;mCFL$aNZjrX*
check prop:0 841 BkeMb+dSKoEyqPYkhdbEUV?nPY-!xzP&Gglv.Ho*VC$%EZqMn!Nv&oCjTEHVZCQXmcU&l;*EOqmNhJQgwhlP.UbL&gFVyZ?FkJgOJwJvFd*puhFmFtLqlzXe
check prop:0 961 doTVoAIPLewsJjCEIHxym/b%ufviZeJLoCZPjSMZF.kuhM&ztHWC$W&-OjsFBhH%bRao$@rDH1sSA/p@HMJLY&YsfLDkSnvb&sKGhjq.GhJGZdigCOgtb+!X
check prop:0 1081 Nc$Aa;Lwpf*bTv&Ld.unSsNdPahuqJz.Eypm+Dcp%fhkz?&YyrXmupNexedEOYPIJ!gPpnsBr.@*b%JAWzKcDJCY*pigtU*cMGNTKs!LHeCaxK&fd?so.Sw&
check prop:1 0 GXaHsUJOxdPqWM@N&ZAwu$YMsMk$ZfBwQIgWNqOCdTgDtcosnpUJWI&uXFzZwY+G%?NR+yh?LbkVEH+Y-U%FrI!-PKBQxZkmE?omO%s1y!%t%xdStc+fpFiu
check prop:1 120 ;dcr/aD$OCRI-CykJ*qyhBKFWJWskwrdSVWmx-fFHj1UVzs+%+R*ZHNC-eIw;-UTzSeaRj%dGBjpjrSC1FxYwP$PfmK?;AyN/Jqr!z;BA&Psx;@Hir+!jU-1L
check prop:1 241 kOG-ER.dXvCL@*PJS+E@vZ&Zel+%XaEtDYNIbFBJsdML&eHJqr.SvnI@bBYmPe$w/k%?e!iJ1BWsBqSmB?UAsc.TrZ.iej-kOKUY/YAa!Torw;s-@HsE&uzM
check prop:1 361 IDA$s+bAvaU+Hzy&FQcZAr.qJZ@VWY?PHJlikzF-BFs&GhnNuwQCLrQfMPLusTVnO1vdbmSRTg!AOBhlCp+!wxnXM$triu%jTR.DvZt*O@eV!FnBFhVdMOay
check prop:1 481 IvYIF+Qld-QteSTnFYHFlcPfpnBYhOlqejC*suCoESjuOFRQxHMAVr;gBCBau.zIQbBrBhC/JqAPTsAsje?FNBUEzOcq?rofJD/Rma+%1TBLXmKxQLdmCRxt
check prop:1 601 R?kdOUZHyK;bTuQ;mjT/rcW&Lx?VWDk*iS.rUCvpnrPHnr@HnBE&Ni%CO/Qo&yVDob%-lPKS!qnkdTGWfvyDrjJZaTMIKoewYaBn.AWoNgObmSyjPpBX@tu$
check prop:1 721 Ytzq*cfAzoXLwGa@y1Uo@?kUL@VagCsPLw%YQ-?*Wokr1NsNTQxJHAGunr%VC1GwCus*rwioMo?JhLQcSnKNrgjML$@&N@ayIxPtuMEc@cMs@xSrNoYo@dpG
check prop:1 841 t&*NGAfcyV1wlxuWzacdnLtHtz%mrAG$vt+.te-hvCVUz1ftiyeP/UKTjFdwo%sMUzK;I$+kM$%S1mAFy*iGH!&S$r*hbw+r%ME?A*IglxqwTzsa+bdQTtSc
check prop:1 961 ih/UYjgaGwbSrY+LBK.FYL.GHFUKikHfGPn?eP!lHUcqV?omVUHCD;sT$lGJTszawSKb-aMzqC2DZ.vF.wjgPWEoMdAze?;%ZzfSIiuB-*Wt/nhRuis/Rx/s
check prop:1 1082 @zSkO/$U-WsRAhPNKgql;@S*JcrfjIraG&q&nkr$juRGjqC!*pdQTJofI?xKnbLILjLK1!zjCgHTKOiEdvYaIMsWxADp-ZP+QulT@dB&gxGke-+DHjFdGkz
check prop:2 0 uC%j&+@%q@;viktBnLfznsWa.j%QKxk&jLxR/;rykL!J$y@+tBrbq*GMSn%YTf-OsM?ZBS+Ro?rathCULG@a/kM@%tNyNWzuaU/%SIHfsX;bZjdzuDzjpFn%
check prop:2 120 jraMCjcU;WwqyTSs.ME1bOPbWuxjyb$izhe!Pfbh1wmQaLb.q&TYEuUiOa$F%KVMxqsARML.ErdKP/VoMjKoziXqN/Ln/bZsdBCdGKA1;wdnMwP$j!&Ut;XO
check prop:2 240 yS1TYBj1sB%gHgbQv?xVeRePwuSD&UKCy-Mr+h$JX/KeQMr@x%AzALsHTIbO-Va-fTDRTBXs%VWY;-eob;Siu*ZzJ?d;vlj$v-GM@GpcNSHQ!%O$c!EketZq
check prop:2 360 ZGdMPQ-BKG+NVSsA-*qzEeVSEkWaK%V!x$vAQgRfgKpCEgcXV@L1EqNm%dcrz$HJXq/!Har&tNqYAdQjJzU&@vFEynyTYH%HdNZX!fzRoCH%cmO%q&AFnwvy
check prop:2 480 TVo+LojW!$XqGZJEtVTjkVagkqK1wvh1W*u?hNdUudYwsxtdTVURn*b/alwsc%a@sq/JBTOGd;dsrSx%n&i%sMp!$UOvIiD.KYbTY@IiRn@kqFDQmQRs%zkY
check prop:2 600 NJgRM&Pz+AeTK@-s&j.i;lgJYbQdGW&PbxgGy$pCuy&xvghROkI.wrSIq!tw!.fmi?y?1-a;g-HKp&P@YG+!modYdLZO1qSqabLZg1QosnT/y1l;TSdrh*jq
check prop:2 720 ?sxAoZXoH+bWsDczWhdS&ymRs*LHkB!e+RCopzcnGaHYRo1DyMGj*fKBAhIfzIomE?%WO/&1ryspJ@Lt+lpjBzvosL/kn@WiltrSAvl!H;B@NlNxyzV!pG;F
check prop:2 840 IHEfKv$CL.-@/a@dwfU*liwyVNPfZPG.!e!emYcUnK-/yLv.mMqHE/R&whBMOpRlOV;CiYr$V.+!RTERksUWcNB$tW!*sIw-ZO@XPrncvV@SPwB$TCwOiMXk
check prop:2 960 Tejs+szNrOT@$eq1p%CRyb.+wPSRK1i;nyGdcRy/mc-FxMWSV?Itc.*Rk%aV*kgmsH@I@rxJ&.-hm&nEHbfgfaVuO?d!?pvhq1szIi1F;XV1o*Dr&KQC$.jF
check prop:2 1080 JuHfFLru$bYdbcxvaEhyNF-+l;ETM%AlMiZSU;aOU&d-@OjzPHQIMsu+nlKLsX&wP-PHBlFVPMqIVukiBaM%qio%qRz1hkNBi&iSpRF*wP%MZwaRFXqwGdSD
check prop:2 1200 %
check prop:3 0 JdcX-vq-bL;E?hxhljdgVrZ+v.oaKAhRSzUhnkrvmd/gNMk+n%oqGVs-GjVADbuX@pnkWaGeBnAzSEPCYWeFLn/uN!yIiI%hGl%sAUeC.gB!EcHBW$IciF.j
check prop:3 120 p%q*$y$fO1i%cpqFv!FAs?BAlw&X;AEc!a;l!-vaW@n/HKZmEKbQo/$VsxYCvmM.hde?mtoypKwzdCbPcDTalZ-bQMmv$KQBX;-TKcbRQF+oOXr@RLAZ!eK/
check prop:3 240 hgBefqrMVn;XYRZsxrGB/jvwxVfSe/cJg?k!OLf!XmCbZtMFJ+F;bnU&YNmZVLGnkxlAKykui;lF$yLTpXU.oPaL%&yE@K*Du$pJMEteZqgsciBOQrfPqHO;
check prop:3 360 l*cKcina*hr%NALPzY?yAqAVynV%qYhsfr;JqEi&bzc*VD!y?tQy*+WTJAKNcqjRPYjm;Ith&zgMZKga@-ZJO.fvL-nrQ.N?RKMAQbvgJyKkSBQGpJjidHkP
check prop:3 480 gouWPc!Yv%WEZwbWFTe1o/zafUsV.AZVc%&?;icDeNh1CARjlYN!XU-H?FPnfxHDexjvxECeTwjZYbv/1ZKeWqbyGl/pxC/HGjw?o@K;pbHaIVHdHvVGzSqy
check prop:3 600 vmWdcLBk$-JBzXW*Mp$Sq+-WnLOB$NG-jmHT!fTBdmOKdq+Kd/Kse.XodRWFiXpruPWg!h.fUfh*1Jwv/vwakuwVipfzlmYc;!+rvLO-V-;j+vPpU/-jmfp%
check prop:3 720 rRKGeDXn+dYXFlpYgwSVc/1qFEhThzJ&/+yFqzHSkAPnM@fXHTn.feMBa1ZTLywPOIMuI+.EbUnbiQnkfDmb-tqg.W/PhGCkuPOLNh$-gZlud.b+wzWNT/iJ
check prop:3 840 RHVgyYPpjQk*KAmRGOLO;v@mgwE$pFN*lf.JPOAfG&fdsTURbfkrlObhGjb-YPG%vCyufugC2YRjHpi$ZG;nSu@LzkdV.EYdAC.Wu$sd1c!Q%HtMuh-WMPEk
check prop:3 961 rcQ+yA+uDIZRAWlUmnBFkEZ&z@ZsQnNu+w&@sHd&/;Y*vmN.ElRZwy;Or@pGK+HMwSzjwbNqBlI-rx;bUcxF?noHFMkpbPy&1ha;?ZHZNbVay$PU$-.OTJOK
check prop:3 1081 RliUsmugt.VJ.&RIzL&nCD.X.1jq!.NQ$wFvPf?JYdMFduaUVTaoKXUGCr@UKmFlnb%?U&SRE.&bhHcUo%;/Qx*M&kQ*ezqHdKbTXn!Zakgo!f1ZbGNjwpqM
check prop:4 0 VSIOv;NrZw!MpXEcGF?%npJxKwP&-HLZ*PwFAxcSF?qauCJsQK.TS!fbHVANyPkeLV-BgLzV-nI+1hPCaktex+NXIVgqMltswhq.gBXQPu1y.SdUtsHtAIC?
check prop:4 120 hn.1ZI?-oDYEICjUg1Ws-w%IZsRhaOkxrLx.BAnG1-TvsrEqMetR%ZcHo+@1igBlIkE1.HVJ.*gCKLeFMt/nC;eO1X.Q1mGDnejSlzYMjKMLFjMWcY.!Myl.
check prop:4 240 P$YAw%GtMlIop!eUQCbaicvMizj$cdWPBUpwZQbpgfYWzS/WrgtuoMd!;fCtSFzCk.lqHpRJlLtMuirS$dmWJAGsfsCi+WRSoH/s$ulODGBI.mjovqO$ndJQ
check prop:4 360 cn?%nlfF@CnyukR/-.haQJuqyD+XhNohbV?yQYer?qvW/paOCbHjGI*/dCdCX*wubS*lr!TDKRgAqtVqiQs./+@C*OC&rmKZzJ-tQlpeG$TzV+%CDQGoB!mz
check prop:4 480 dyaWsFHQwogKayPBLQKCInVJ.dOwNdJEDYf?z*-TueOPjom!-.!?.XGj/.WoxletxZ/VmAtgeM/hu?YuxNvDoHGIV.b$A1*peCNl%Lba;*uydS!kMpI;fIry
check prop:4 600 +t%P.SIjkdmxZ!*iV;1EJhzZq+o/HU-yMNePfkZlwdroc+Sz+FpP&QgOdwPhzy?PNQRVZfvg+Gy%Kr&ZkWUu/GJCr?$NpMWc&.KeZ*X&XSwmWaOsqI-mMT/.
check prop:4 720 qdg*.%nfUinJ*/k;F&hi$nwpKQd@sKO.r?k*ig/WNl%bOtfE1?zmS/!tX@Jtpq?;Pq;yf@iUDpPchER&Dh!AhuluFXjr-xka+ZBQPtsxJYLwBZ@asxE$Kuao
check prop:4 840 Cl%X$RsN&iIUGWkOvzCeWvN!gSMIfpzV/e1ibLDXRY1%kdk@iH.w*nF-KRClrs*VH$a;IvNTZ+Q1kVKOqcVRSHm;E%frZCdAVYcQJCLqreqNCnoUW@pahdqn
check prop:4 960 APGL1Amc+vDhBDHEWJ;cY@hA.xoOFIat?aCnqGuxTE*1TJ@?OLRtnfjGQMubCuqTH1QwrN&TNclrOl;eXGEsOf@FAygBj@IqNSFclDmbBi*%AkzYoW.UJ1b&
check prop:4 1080 Wd?rYxWjw.mI@.NynkHwJA+RP1ehIWCNJDBGHZm&qCHzlcmrkL@kqj&GqsXprZrQdJuLvDyRalxYJvCoswmJBRVwYFC@S$B&mD$qht/fAmewhPbwyvM&kTzg
check prop:4 1200 a
check prop:5 0 cdF&pdfwErdBCTbn+-S%GdZMsU?jW$zLoI%gN.@IgEA1BSJjDT+*M?;vRGE%@%fk&n1ysDhA/KhZAmyc+GAYL.sL*gbFRfSKrkRqf;%irKkFYAzXStyTYVBP
check prop:5 120 iKj*xystGpsUSP1zgf$U-p.OPE$fajZ%vTUA@*M/VXk/?hHkVw+t*y/g%Eh1IY$D!MgsHWUCJC.1MlixlX*PD.CNaZoE+YU1PvlhOnLUH;uh/vEwkX1wQqmc
check prop:5 240 tJru@fl!LgkrS$iUW*%YkNLP&LZYxUkL;TnLJFI-FD%dSxqI%hBxO.gVhVMLbohtnkr/E*itGjmFigfKhPBoeXvdBZ*jvD;aleDYmrke@e/Hq.NtWA+YsFbu
check prop:5 360 btRN&ie$jzgne-v-;f&nN+AYJ1o%rFLej.ng1rJCaGTVZ%rtgNiwq/JjNo;LO@yRMy*-%@y*PriEBouHc$hknbjFEME&y?B.HM+/RgMuMqp!;b1%Kiq!*cOU
check prop:5 480 s-GJqzAO&GqOsMjY&wj/fTFbwBkehB%wt+!M&EVk%ZsF;tbRED;nYVACo1NOugRnThbQ&SfitOv$+cb*ir/F*%lv&vPKX.bPj;@pQtWosCsC1!z?DiqBYqv1Q
check prop:5 601 FT;My+OZ?.u+AlK.NFaeTFU@gd$!.D!TIjAI*Qp&xGKk.1BInZ/CfrgPhFtUnhdmh/g-OLMQXLstyJNCHNx1Nq1UQ1fS;OplbtK@wqM1hOMVZ&hiGmeXfSJ$
check prop:5 721 m-eLAwR-IoDdCobq@NdmXE;oQGYRABKtL.ponB$.oxmz!*cCfpgr%nTF-PijmKoPVMwh$O1zL+C+hS/S!W1SCFNQIar;nNYIywusuWQCu;VvZFyhRtv;iCHQ
check prop:5 841 v?cFKvjXbrijsiVHmqlThvV!-dIHlNlvCvSGoKQgonwfCEw/xvJUvnCvpVCNdRdhm?p1hC?bic/HUn.@KEDtdPULY@vJHgPiAXBnbOtW/?ihytJ+Xr%MD$ZQ
check prop:5 961 d?QB$Vki%MH+PuOlnbUWrSIjCtwAch$WXxIcFagR?fGCxy1lge+FgKC!oZ%s@?pUWEixmCEm/zN+f1Cw!lK-c@SQiI&vXOVtan&.rpv1ZYmKSXgJNwiuwkz$
check prop:5 1082 xVWA$vp+HqKAmYBaNkVQFmu&NkzLPvanjAjFmd/-GAjEBzbtD+k?flbH/lUxACZzGTgsEqUJOcamBpVHYDY/x*;Bvkg!DzWH?Ul*MPvh/uGHDZcl!ltLj/w
check prop:6 0 vUbd@?.i1/uYV&1pd1NZC%rc?Fs/oLJXfresq1hufwDTNprXKTnXxDf;SA$%A-QPhBXVnqtrUQO?OWekR-JxerSDbBLytq/.Kg@WmYwZxpkXU/Vl;gq@f+/m
check prop:6 120 Au%OLDnMKUdWDhB.f-STYljCcEvdX+P.Kthexr!yW-eCa?vHi.-gDZhC+wYOS%YtZmUGcSa@Ox&dCy$LbIZtGRokNfYVUyGAEYkmPeZ1hjDjrHiruyzsoIfP
check prop:6 240 wDJgNlilJUfeQZ&k%mqcmvtSl+?;znsF;KXqj%LhvPA+DlEVfBKsCTOGuERymbi+mg-sSsV+r+LkNAm$!@?LzxYZuKr-M!v/yBUhW%Zb&@nNYfx$Kg1G?mY*
check prop:6 360 /;ae.lNZkgqw%aO%*Vqriznm1j*j.%1.kJybRpUO1ZmaGEm!KIQ?XrSBbyGSuS/pLkgcOfDZQX@ocMDx@KM%?EvnDoL/EnIULfqYr*XDQgXOspjDg1*mBxsV
check prop:6 480 bXY%IBuznVdDgGhOsmYvJYbizGFeyNd%p.xn?!JlCM-wlaH/Np$gFvixjAwb-ZyBAr;WKi1eWBwkjPyZiZcBWKUrxK@apSIMVxMgZc;!HJOLHnP@vChJ!XNh
check prop:6 600 ;x&be@VXQwxzTe;G/oGcyhbpOLsLK%sc+yZABPpursf/aEUlphVSLSsifUC%Avhzg-cD%NGbvyNny-!VwHxapb/GyzL*cYEmBNmqwHtk1JD;vGT&vDO?O.QG
check prop:6 721 YdV!pfMbGZLhuSzoNPgW-u-ElK@o@Gp*xF1wDqxnUQk;ehezTcTu;oEM&eDViK;dU?aYaL@aEAcx-bUm;ot/mFc;fO/qHlu&TjncTCuOtniUeJb?k$Y+V*T?
check prop:6 841 PENxUe.*J%;n;dQqro;.KkqZW*1&yX1CDG?nPRJRM.H.KNYWZ*wLlKNsQqpb$Ca%rvuL1dLVe/.mTDAabBhefj$CThABayt*Q!z.TJCWLJB%r$I1ZOefaWLa
check prop:6 961 YdukTFCYQiotmlyIaYL$sIq/O+kG$eUSM+hRTReOzRowvLTsxZi!?IN%JqXl?%@I.lQ?A+gpN$fdaT-MovwF%Tw$xQ*Jf/s@V+z$H1v-VnQwgKrbSoEv%QWx
check prop:6 1081 lotShxMAg&$Yq+/%FWh@u&EcFq@Reluoj?p$NPuEwfjQrZmOBxwi1xseL*q-QCcQutf@rKwgR;%JGrkASpmbdzBYP/JY&cncih/ZD/cnp$IsQevCkwPwA/Cu
check prop:7 0 pX*YrJFQdRjADNl.-Hw/z&vwCr1?q?D!W1?TXlRhK?-Jwc1B@sR/-pgumQaAHtpFDZawh$Hgowcn$cVwjwUwZ%ub%$QUjMfVU;+bx-x%!tnY.xUnOnX/DhIM
check prop:7 120 xh@BTN+DHyVEe-fae&o%SMtzsleNnVpc!yIAxLfUu&*aLgS+Y%nmtwuMCbQubkVycIK$%igGNvzP?PgJ%1Tj-tSVaGCJLMFmPQ1Y!$ZKXyeIh;rUyOycRJPe
check prop:7 240 K.*jyQjYkBgbfo-@.IO@sC.XoA1euARekPd?kazxjdEhVH?diUQBFDcuWlGB&aF%I-$JBWJY%WvfGPV&*g!tlD/$jUB;ASBVm%*aqVTySbkOCdKsCqM/k1%j
check prop:7 360 Ve/rpHnryaOhG-WZ&lCFSdzcmSf%jlZ!qHeL!th!Jphj&/MIDlFUKz/RaBmAkcnpmMV!CGoMUElgd?N-wPT1ylk;mHZbxuFCQ/&DVtOVl@JBbZFGLOg?j%Ps
check prop:7 480 &n/+%SIdN/QwfzFq!M%@QCaYNW%eQLKR1au1Tl$L;q!$h%Cc.vyEvxudk!mY!d$k%Gq!.q;lqayQYkMQs$HwBfth-zhFqZcvXpG@maBRYLno!IkY+zO!xrw$
check prop:7 600 !Wj1YV.uaC1qSO@OzrUZx.wCnK-pQ1cV-b.Fz?Noaia$DXZQrnDZv+hQLAIkc/vRv.@FAkbuReZ&fn+IKv*!f!a@!z!ZpbEIoUrL&H&g/hTBx@NK/yDCbuje
check prop:7 720 SNzkLIacYm1DzXVOGJfKHK*HYe!drNvcQ@UxGAer%qPclOIlwpCqbP$LPxAriXMHm;BmQJbNLSDJqTnCrgDl&.PlEhevftHXMW$otCv?kUj?D&lmsXqncp?l
check prop:7 840 HjebrVz/oumBLg?H+C.-fnCAX@sIo/x*VkPcQc;P@?U+M/+@q+MInhPfsGaR/Urd&mF-kQXx-SMT+sO&iRG!W&sTIak.Pj/ty&nJ1k@KX-eOXWC.R?YbQGE-
check prop:7 960 PkFXhNAXcgQHUPAD.nyNJl.&XgmljuAEMbUQ@&rcOXSW@Hg&.jJODej/wAnm/EAFpLGev&RoFizk1WmEGgM?i.arTbUGxYFOGwp!;NQg@MT-KpoOY!ivHc.j
check prop:7 1080 /C?x&FjWhEAErcQY+IqicJpkqdN+*ih%jWZqXfjXxcTShwbdlW+@!%apecxc.A.Le.JpH%iIwNozUIrOQpnyZjB%Z$-J;LD;NAuYO.t-?FoPSopJZ&ptzVWE
check prop:7 1200 &
end 43c37ebf23a936a3
