pogo-replay 1
recording rules=1 ticks=661 finish=0 carrots=0 facing=0
identity name=held_prop_bulldozes map=48acbee972641523 tuning=ef1e4f7535ca0326 inputs=aef6ce4fed88b0c4 ode=bb85c73917633a6b
level held_prop_bulldozes.map
mode solver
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

60 plant
1 grab plant pitch=-20
120 plant pitch=0
480 move=0,1

entity prop:0 k
entity prop:1 w
event 1 plant
event 61 grab prop:0
event 182 bounce default
event 254 bounce default
event 337 bounce default
event 419 bounce default
event 502 bounce default
event 584 bounce default
pose rider position 0:0,0,0 181:0,0,0 186:0.18,0,0 187:0.22,0,0 191:0.39,0,0.22 203:0.89,0,0.6 213:1.3,0,0.76 222:1.68,0,0.8
pose rider position 232:2.09,0,0.7 242:2.51,0,0.46 252:2.93,0,0.09 254:3.01,0,0 269:3.64,0,0 274:3.84,0,0.25 285:4.3,0,0.59
pose rider position 295:4.72,0,0.76 304:5.09,0,0.8 315:5.55,0,0.69 326:6.01,0,0.41 336:6.43,0,0.01 352:7.09,0,0 356:7.26,0,0.23
pose rider position 368:7.76,0,0.6 378:8.18,0,0.76 387:8.55,0,0.8 398:9.01,0,0.68 408:9.43,0,0.43 419:9.89,0,0 434:10.51,0,0
pose rider position 438:10.68,0,0.21 449:11.14,0,0.57 459:11.55,0,0.75 469:11.97,0,0.8 480:12.43,0,0.69 491:12.89,0,0.41
pose rider position 501:13.3,0,0.01 517:13.97,0,0 521:14.14,0,0.23 533:14.64,0,0.6 543:15.05,0,0.76 552:15.43,0,0.8 563:15.89,0,0.68
pose rider position 574:16.34,0,0.4 584:16.76,0,0 599:17.39,0,0 603:17.55,0,0.21 614:18.01,0,0.57 624:18.43,0,0.75 634:18.84,0,0.8
pose rider position 645:19.3,0,0.69 656:19.76,0,0.41 661:19.97,0,0.23
pose rider spring 0:0 186:0.01 187:-0.04 193:0.01 254:0 260:0.2 265:0.14 269:-0.03 281:0 336:0 342:0.19 347:0.16 352:-0.05
pose rider spring 357:0.01 419:0 425:0.2 430:0.14 434:-0.03 446:0 501:0 507:0.19 512:0.16 517:-0.05 522:0.01 584:0.01
pose rider spring 590:0.2 595:0.14 599:-0.03 610:0
pose rider standing 0:0 1:1 181:1 182:0
pose prop:0 position 0:1.8,0,0.5 60:1.8,0,0.5 64:1.76,0,0.59 68:1.66,0,0.82 73:1.57,0,1.15 79:1.52,0,1.32 92:1.5,0,1.39 183:1.52,0,1.4
pose prop:0 position 186:1.65,0,1.39 197:2.13,0,1.84 208:2.59,0,2.11 219:3.05,0,2.21 230:3.51,0,2.14 240:3.93,0,1.93 250:4.34,0,1.58
pose prop:0 position 255:4.53,0,1.37 259:4.65,0,1.28 263:4.84,0,1.32 276:5.42,0,1.74 287:5.88,0,2.05 297:6.3,0,2.19 307:6.72,0,2.19
pose prop:0 position 317:7.14,0,2.06 328:7.59,0,1.75 339:8.05,0,1.31 343:8.22,0,1.28 349:8.47,0,1.41 365:9.14,0,1.94 376:9.59,0,2.15
pose prop:0 position 386:10.01,0,2.21 397:10.47,0,2.11 408:10.93,0,1.84 418:11.34,0,1.45 422:11.51,0,1.3 426:11.68,0,1.28
pose prop:0 position 433:11.97,0,1.46 447:12.55,0,1.93 458:13.01,0,2.15 469:13.47,0,2.21 479:13.89,0,2.11 489:14.3,0,1.88
pose prop:0 position 499:14.72,0,1.51 503:14.89,0,1.33 507:15.05,0,1.27 513:15.3,0,1.38 530:16.01,0,1.94 541:16.47,0,2.15
pose prop:0 position 551:16.89,0,2.21 562:17.34,0,2.11 573:17.8,0,1.84 583:18.22,0,1.45 587:18.39,0,1.3 591:18.55,0,1.28
pose prop:0 position 598:18.84,0,1.46 612:19.43,0,1.93 623:19.89,0,2.15 634:20.34,0,2.21 644:20.76,0,2.11 654:21.18,0,1.88
pose prop:0 position 661:21.47,0,1.63
pose prop:1 position 0:6,0,1 254:6,0,1 260:6.19,0,1 274:6.87,0,1.06 286:7.31,0,1.08 302:7.93,0,1.16 317:8.59,0,1.09 326:9.02,0,0.99
pose prop:1 position 353:10.14,0,1.03 378:11.09,0,1.26 395:11.81,0,1.24 409:12.45,0,1.09 416:12.76,0,0.99 437:13.63,0,1.04
pose prop:1 position 460:14.51,0,1.25 477:15.23,0,1.24 491:15.87,0,1.09 498:16.18,0,0.99 519:17.05,0,1.04 541:17.89,0,1.25
pose prop:1 position 557:18.55,0,1.26 571:19.19,0,1.14 581:19.64,0,0.99 602:20.51,0,1.04 624:21.35,0,1.25 641:22.06,0,1.25
pose prop:1 position 657:22.79,0,1.08 661:22.97,0,1
pose prop:0 turn 0:1,0,0,0 335:1,0,0,0
pose prop:1 turn 0:1,0,0,0 260:1,0,0,0 307:0.996,0,0.084,0 329:1,0,-0.005,0 359:0.999,0,0.041,0 382:0.987,0,0.162,0 401:0.994,0,0.109,0
pose prop:1 turn 417:1,0,-0.007,0 444:0.999,0,0.054,0 465:0.987,0,0.159,0 484:0.995,0,0.101,0 499:1,0,-0.007,0 526:0.999,0,0.054,0
pose prop:1 turn 547:0.986,0,0.165,0 566:0.994,0,0.112,0 582:1,0,-0.005,0.001 608:0.999,0,0.049,0.001 630:0.987,0,0.161,0
pose prop:1 turn 649:0.995,0,0.103,0 661:1,0,0.002,0
pose prop:0 held 0:0 60:0 61:1
check all 0 S?LhswNVSRmPP-CgKQhc;wsCaNWxZ.!dqzhnmef;RIDb/!WM/TqR;DO@Zn!gL?&REEGLpIN%lS;qM%zSe$N%AtSb$cgnhPECrEXH-tnn.&QBRWwfi-rdGqP%
check all 40 mELvP%%yywW&$TkPBbKIpoW%PrHODRh+jtf.ATY*m/Fu/*&QP+AsP+bcuKoL.a*OJFaQ?xTnYdgx&SlBlTVuJPl*oM?db@Klgyrg!!*fKuO%iqeN&&k;XZMR
check all 80 ibnlnPGVQ&XjkdrTtwbBDwMm.P/h-s;.DxmZ&BuaPV%H+&b/TwGtG?X+VQ/Pro-nuFUIkrvZ;u;&;xjj;ArJJNRwS@PYGqeDNCLBvlFzTGwLHuZLQtDVcYGy
check all 120 CeSOvr;oWr/%vRdU!Li.?uwPTKNpPmRrWHv&ixHlSaVx;Wv-KjWqacHUUD;UTXgGgJnkcumE.gosnvwnGIZBkgSJrRGPC;$fUap.vfz./qPy-!Ib$&s;DGcf
check all 160 AhrvtWLqen%CTx.JIQZUo???daJ?qr?oMmsxjAJv/vrnZWZ!-O;BnUTyiGhh$p;yErDLvoly-bEY%oqbZ%nb&Cd+wEISwQtoDx-EStchW-nqnYloBES@PyzY
check all 200 ArVvEHFYL@Lv;trsHt//I$kUV&%wYAIACGib!b$szBuPgCd-tU/WD;UWldJ?T?zWmYCDwigd;*HtEb.mLt&$$PgRwoAe&!BgSTWIB@AJDOXhuhfkAV.RMyUD
check all 240 dh%nmkXon%qfSNxlixfwJNAgTlho?D@FMDkYSydqhPPmJCYgQ%MJ;pekM%?qmWykPHa%-UoeSs;OZz!fNhRLKLCZLGwLJ+M$HO;tbyVhoMeG%RTFV+!+LqeV
check all 280 dtt%iQ@QeWhoMn;Cz$XikYLMqkkGYwYeHakd;KDX;hc&xB+BUskP?CRY+o.IgvQRV&S/gfmeVvJhDhXI@/hhvEC?tgNBDdvf-yB@MfJhlIP*vdm%X%?XTfQ+
check all 320 QCxlV+Pe?uqdqvUXVfLnJIxUAiCROmqQwmAfI@C$CZPwy&ptyfCtH@ESwhLTDFsUGuRZu%%tUhbUjliiQai;V$&xBNgQrxm?P?S!!Tw?!cCRDmwWr*Yw!/ng
check all 360 o?hkL.u*nANepGBtDpIBSZkmllZ/RoVWebZ*PUzk.Evna!+?rVVv%xV@dPCZG@L@!e%gCmhpZ*q;v%-syhalRZmhUIml&LbdZ?NaApnKc?&QpFrHTIIj.RV-
check all 400 te;Ral%fJPM+ymeXSAfwFh*GUsIqxd%fe*wrg!oXqXv/&efOifwJQCSIYhfCN;!z+OeKe;ql?ZJ/;xRFexq;!w@hTshNX&Y/eI&BQGdno+SA;@&j.bLd?yFV
check all 440 Ib;ezWDN*hzECpZS$?rrX/KGWbuSFEd%;$zgMyvmYdjOUTMbpIcPghrs$&N/JiQ@pZ;v*UB-R+NRzKkMW$Wi.ylHrf+aBIuutG$twuTQY%r%Rltjow+Hw%?*
check all 480 hqE!twOXBny!zkASVUZEHJ;tV@dxvxHf.PkkgeilXMFGiyWo/rOh@dtZT/BGOZIm-!d+PbBwTazV%-lC.zsMhsAgWVLmxCrDRp-xtWdAi*JbrZEsSrcNOTX!
check all 520 Rs?jbjNk@lj%gF;tJPj@JlODIdRcENryM$+-VzKjC?s@tE-g&PZ.jEyE;JGRLgofM/-eVH?WeFl-&O/c/QP.!bjBlOqPUNI.@adMjVPJ-vWEKK?&ixSpsAmi
check all 560 jAU@.gWmiUMFyMe/n!Xup/AuTfOUXj.OBbSZ-xuh?kUCyYXGINkIt-Y$JiUhTv%Zs?-Z&wWxZYp*u+ImPGaF;-;NxkZS*M%zXjgVK.VRddRK$h@+A*?$t.d!
check all 600 GsRhZxKhZW&Acd@nRAdWsnrPmue&iUra&s&zv;*Zcv*p%.eCzmjGJ.w&QfhNfvWe-DxZhXwJt?*nfKn/TDcm%SHcHAM.$j-cuUVsvQUkdFIWRQi%svSdPBTz
check all 640 x@C.K?-nlXETXkV.cM!X?iHgMHFHLRM!E-Qs+DDVJd!NDKvp/@bUInGymFdCsjv@kU
check input 0 qbM58cM119z
check rider 0 %Vv&znUFhUn+P*nNrmMku/fT;BOzlbkviXJBks&xb&;Gn%k1@GyKQvP-vYojtbJaCx-fN1o%D!rf@MqHvaONum;!MsFERl@fF./J;kOLoWZk!iY%O$Blatcj
check rider 120 IL*BFf.mZoFh.+RAH+?TsAybphzREm!ArNHM/agX1FhbQRArhCTrZXLRyvbvnjwCqwNd$Z%e.@s1eG/o%V*lcsQSw?G$OqCdRS;EXS*HCX$AFDZ&wtz.tXTS
check rider 240 bNVbyBQGSZl*YJgXdNZyD-YFcWoVd@K!VGzfGpb%WmMKr@pYczX&e*JBamH-iMh?S;yBvY/VD%XRpCt-LC&COe%RljgaWmDXq1GEPmpaiyjKh/r+WvetMXYI
check rider 360 LF/VKdylp-VPtVKmNDhIwbw-w*+lO*Dfg+Ri.L.a/ENPZbE&kMZA?k-TlMTd&n?QK1oluSXqNYgj*UT!ftX/aRPzrB?bDH*+zTdAWyhXn.IP$!rwix;aESAE
check rider 480 u%.km;yZxKMaiXJ-V%eLrgb/$?dnhPKQdAsKdYPKwq;ifQxEWoVObF*kaCDCr/bFxGQJi@-JTUsSOoANYha@Jsb&nBAGkba$nOCpsrXZsW.taVcL1SRNYJXV
check rider 600 vElERAPlAKFZpdpdn.X%ieKIWy/tHoc*fDwbnA?$z*Li.*f@&Em1lTynW1NGJb
check timing 0 bK.YwLefwc?YHihA%!c.BiKya;XzX?V?EvAckU;embK1OpeExZQbdFD*OnUJS&TJpoF;XK?zYFNw/vfCksbkwhThFO$l&wyozWd*?mz-.BVBCoBALVd@jc.1U
check timing 121 Eq1&zUDy/oRDV%JSGvgQcBf$Hq&qMYSCTwYaVHwJU?Eh!HnsAkd?!ynPDpG.&gkNUft66OMEyUmVPC@bId70qN?YC!Q&P;lrR69?nrB;M@%1SrK/70COfKwF
check timing 508 rHhPLai69e@QqAoutMOUw/
check grabber 0 A60xzo/;W!ZBAOqr!Dm.vVgjWQceNCv;bHa%BNaXyvdxYX+jCmCs1PXfJWjflTSBPX&NWb$zrDiGrENoGIOT$YxiqKGtxyMlqUhi!OHThFKo%SGVPWI.Y&qI
check grabber 178 CRxd/z/WQeU+LunHM$&-uedVJZGOgfJQ-KA;KvOHmejR+I-.wq!$FV&LB/xTx1iLJSM*.@NroIJD;J@OvWe.aOKAwEaGRKOqO%LrLrlFUtqwbYyPEJx$P%gu
check grabber 298 FrVAn&xXsNs@vMGXAHVANiC;OciwAHBw!pB;kQ&eY/ZYQMQwYGxiI;UPVZ.gpndVIv;GEDqmGA/nFlYiTMimKFfk&VU1peByYjeAsDhDNA1VLIr@bn@TBtAo
check grabber 418 J-yvtsGIm!RyIvPXZ-FbKw*M&s@.gwY&;HlPJx.kGbm.ws?eRenb.+O$dFDq-X!L?cnf;vQnQnZ/FVbieDCxwa.kNPb?.OLvUQU$khaoZWTHcw+R-x;RnjaF
check grabber 538 crCrFdihl/%*pWVv.&WOfYWJP?OZT?C%FSG%N.NkE*!c!YKM!o/crHFVjfZu/Tqn?htdfClAwWoxo+pRV1.G*@aXN+gfqufDBgn;L1@IptoHTHRKTYUYf1Qc
check grabber 658 DvZ/
check race 0 CF252c82&81I82e81r
check prop:0 0 rtfUQ?iuTjW50u.eYwNQCfHECTU1oETQ*JDKaJh-1!-AjrC/S/slmFU.?hWgRaTnuwadP1RLNZyDjaBq*J/aMThTJKibc-n%;HnXHO/KvIwxZTn/yz@nTrT.
check prop:0 168 gM&$xnE%g?GS%kt-nsUBcK$.omismebNBpdMc%lAxhpE*L?EphSwTgiG&kfzgvmKDOsV@%JdhcRHi%GtMca&b!;RJpq/w?Cp*XNz?ZIkUQ2L;wCMLqrMCb?;
check prop:0 289 lfl+RiyfGxuE1zGApwmzbkSDJp$@d$OunhsrwzFEeUbaNhospxfjLABikyeGhwzq%fe1Xo1VfLPfDrSOn@&eDjtaFOmImKCNDqJ&KOfaQTiD+JPXw/KqCpzB
check prop:0 409 YTU+Kw-BQ1sHAX&zPj?zFVAZTxs*Cbzl+Qz@USCf/Yuj*RjSBxcNjlgY/Ty&RuDPnexjXkzkTUhMTqfzpA+TKyqOz%o-drR$xNLijegoZK?%vLOfTXqOxRC;
check prop:0 529 h$a%;QrNVbS-mONgMW1.htcxw/QZtSxy.a%NudBf$n$!/L1wK!fTvWKlQPxQiFWs@vE;+OG-R&Xi.ekX$LHMzDST&LXxIiyJC$H.zJHiKa;&TzIR.xncaqv%
check prop:0 649 YqJAfu@UQYVUD
check prop:1 0 NASg$f$wkDz244tXUduh/rfRAbwHtZEJDipHmUne-S+k*eP;wpqs*-dbLn&RZ@wC*qAcq!T1GZgP+RxciFpnFXUsT1Ubtp!alXrOSudW+Ika.nJWrbrCj%vY
check prop:1 361 B@.CvnDhN@JPsgRPoiPJefhNlOaYgO$yFe.OItktIZxWd-qk*vB?qs@GQg/QWuCgCbKNO@iNyH*enTHR!d?ZwHx1q+dJkKCERFZn1SNobn%MbDLJM@p&p?sS
check prop:1 481 dOD%rzdPGSW&jAHAl*n+/;$+AV1oOyjQYbrIbDNnWdvqx1nu@OZBU1vu@qUWahAaRdgO%zOUXItCigN*G$kG*dM/mUfG/zIqKmdIY@SPMczJjYOwOfWQeGCb
check prop:1 601 a&eB!VUaK-wl;ceHMtyl$Ac+KmsO1bYJwDl@O+REJAz-DQAIerJs?QFC?wzOq
end a986c6900c28bf9e
