pogo-replay 2
recording rules=2 ticks=482 finish=0 carrots=0 facing=0 marks=tuned
identity name=joints map=9dff1022ad530912 tuning=16ac238658ee596f inputs=d4049921952c74d2 ode=bb85c73917633a6b
rules 2
# A stomp on the high end throws the key more than 6 m.
level maps/joints.map
mode solver
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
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
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

360 plant
expect plank.angle > -12.2
expect plank.angle < -11.8
teleport 2.5,20,6
22 stomp
100
expect key.z > 7

entity mover:0 "plank" kind=body
entity mover:1 "pad" kind=body
entity mover:2 "bob" kind=body
entity mover:3 "load" kind=body
entity prop:0 key
event 1 plant
event 361 stomp
event 382 slam
event 382 bounce default
pose rider position 0:0,0,0 360:0,0,0 361:2.5,20,5.82 381:2.5,20,2.15 382:2.5,20,2.02 384:2.48,20,1.88 387:2.46,20,1.51
pose rider position 390:2.43,20,1.09 391:2.42,20,0.99 398:2.35,20,1.01 410:2.17,20,1.05 414:2.12,20,1.37 425:2.01,20,2 436:1.94,20,2.47
pose rider position 447:1.9,20,2.77 458:1.88,20,2.9 468:1.88,20,2.87 478:1.9,20,2.71 482:1.91,20,2.6
pose rider spring 0:0 360:0.03 381:0 382:0.05 385:0.29 390:0.26 391:0.29 394:0.57 398:0.58 404:0.37 410:-0.05 415:0.01
pose rider spring 482:0
pose rider standing 0:0 1:1 360:1 361:0
pose mover:0 offset 0:0,0,0 20:0,0,0 95:0,0,-0.04 383:0,0,-0.04 393:0,0,0.04 438:0,0,0.04 482:0,0,0
pose mover:1 offset 0:0,0,0 40:0,0,-0.09 482:0,0,-0.1
pose mover:2 offset 0:0,0,0 25:-0.07,0,-0.01 56:-0.32,0,-0.04 110:-0.85,0,-0.02 139:-0.99,0,0 159:-0.99,0,0 187:-0.84,0,-0.02
pose mover:2 offset 254:-0.19,0,-0.03 283:-0.02,0,0 308:-0.01,0,0 337:-0.17,0,-0.02 403:-0.81,0,-0.03 429:-0.97,0,0 456:-0.99,0,0
pose mover:2 offset 482:-0.86,0,-0.02
pose mover:3 offset 0:0,0,0 27:-0.08,0,-0.01 65:-0.41,0,-0.04 109:-0.85,0,-0.02 137:-0.99,0,0 158:-0.99,0,0 188:-0.82,0,-0.03
pose mover:3 offset 259:-0.13,0,-0.02 286:-0.01,0,0 305:-0.01,0,0 334:-0.17,0,-0.02 400:-0.82,0,-0.03 428:-0.98,0,0 456:-0.98,0,0
pose mover:3 offset 482:-0.82,0,-0.03
pose prop:0 position 0:-2.6,20,1.7 23:-2.61,20,1.62 47:-2.62,20,1.37 61:-2.61,20,1.15 381:-2.61,20,1.15 383:-2.61,20,1.23
pose prop:0 position 385:-2.62,20,1.41 397:-2.49,20,3.16 406:-2.36,20,4.38 415:-2.24,20,5.49 426:-2.09,20,6.69 437:-1.94,20,7.72
pose prop:0 position 448:-1.79,20,8.58 458:-1.66,20,9.22 469:-1.51,20,9.76 480:-1.36,20,10.13 482:-1.33,20,10.18
pose prop:0 turn 0:1,0,0,0 53:0.997,0,-0.081,0 107:0.995,0,-0.105,0 381:0.995,0,-0.105,0 386:1,0,-0.031,0 400:0.931,0,0.364,0
pose prop:0 turn 415:0.693,0,0.721,0 430:0.327,0,0.945,0 443:-0.042,0,0.999,0 457:-0.431,0,0.902,0 472:-0.77,0,0.638,0
pose prop:0 turn 482:-0.92,0,0.393,0
pose rider stomping 0:0 360:0 361:1 381:1 382:0
pose mover:0 turn 0:1,0,0,0 11:1,0,-0.0037,0 22:0.9999,0,-0.0143,0 33:0.9995,0,-0.0317,0 44:0.9984,0,-0.0559,0 56:0.9959,0,-0.0901,0
pose mover:0 turn 60:0.9947,0,-0.1032,0 63:0.9945,0,-0.1045,0 381:0.9945,0,-0.1045,0 382:0.995,0,-0.1001,0 383:0.996,0,-0.0893,0
pose mover:0 turn 384:0.9972,0,-0.0744,0 385:0.9985,0,-0.0551,0 386:0.9995,0,-0.0309,0 389:0.9985,0,0.0552,0 390:0.9965,0,0.084,0
pose mover:0 turn 391:0.9945,0,0.1045,0 411:0.9945,0,0.1045,0 425:0.995,0,0.0998,0 439:0.9962,0,0.0875,0 453:0.9977,0,0.0674,0
pose mover:0 turn 466:0.9991,0,0.0418,0 480:1,0,0.0066,0 482:1,0,0.0009,0
pose mover:1 turn 0:1,0,0,0
pose mover:2 turn 0:1,0,0,0 14:1,0,0.0038,0 29:0.9999,0,0.0155,0 47:0.9993,0,0.0382,0 76:0.9963,0,0.0863,0 101:0.9919,0,0.1272,0
pose mover:2 turn 118:0.9889,0,0.1485,0 133:0.9871,0,0.1603,0 147:0.9864,0,0.1644,0 161:0.9869,0,0.1614,0 176:0.9886,0,0.1506,0
pose mover:2 turn 193:0.9915,0,0.1303,0 217:0.9958,0,0.0918,0 248:0.9992,0,0.04,0 266:0.9999,0,0.0167,0 281:1,0,0.0045,0
pose mover:2 turn 295:1,0,0,0 309:1,0,0.0028,0 324:0.9999,0,0.0134,0 341:0.9994,0,0.0337,0 365:0.9974,0,0.0721,0 396:0.9923,0,0.124,0
pose mover:2 turn 414:0.9891,0,0.1472,0 429:0.9872,0,0.1596,0 443:0.9864,0,0.1643,0 458:0.9869,0,0.1615,0 473:0.9886,0,0.1508,0
pose mover:2 turn 482:0.99,0,0.141,0
pose mover:3 turn 0:1,0,0,0
pose mover:0 angle 0:0 24:-1.9 49:-7.9 62:-12 381:-12 383:-10.2 385:-6.3 390:9.6 391:12 414:12 445:9.2 475:2.3 482:0.1
check all 0 yFhIsV*Jm%WgHKNsNRisptgjgW+OIWIg!ZrM?g-Bc@x%$b@AJI.J*Vzc/hGeUTMULcYJd&aL@Y@X-e/Hnl.RcNG@Ke&zj.P.JRAWGGXnlvadgsOJYXAZDDy-
check all 40 dFmxh*oz&*VM&S+BtjQDoudx$;OdiKHm%IQMexflFj&D/rTZ;m$+ndAPcCo$qCJf/wKU+UPkDY$Mc&DGicEiZn%;F./bypnzkgIYV%q!bQrCfo%EcJ&+qEfF
check all 80 KfzBjJ&iBVHY&PgObf-ny/fxhdzYYyvW*lMrx*YaQyDQCDPCYpze-XUbHj*%s?Bs/q-HxoodR?nQsvfRk+pJANGV%VylRWNYP&iZpFmdsp&tgZhR.+wZTdr/
check all 120 h?-ezrwdoo.vFqX$F&usgVGxEM/uyjhhTowP/uI*n$IjNhjzrAYRLDqItu!cFXNVfzUgFPfTPseKLNteE!HWCrN*jc/.Wo!QBZHLPE*w&;TVqvOE$y.t/KMr
check all 160 KyzufcwRdo%AE&kUz$BytWoZzlOfiUXq&@nnbJfH&FU%onFQMFVYRk;S-CkdqKRi$lxZE/KKGYbZjYzjOTG/NcIy&BJEXX*/-fE!dL@TUY?VBrAXosZ-Tiyd
check all 200 GaNV&+R$ZDn$j%.%$wj&V;ZW!csYl?$mUehdd%bZ?$nweITejdfzestngwHlFQvlrwv&JBUye!*Iwh@Gq!g?YIfrMsF+m+QB?v*Z%D%wHToTefRPbKYVHmmd
check all 240 %Ze.xpZZwCRdTPBK?dKtMRk+B%v.$h-sLOd+RMLRvsoAMbvWLQrvZU-aYmB.Jqo+qdpmorBy$v-*;CFYm/QqYFCAdhohY!H@VQFAzI;AKVdS@rWOv@?-beVh
check all 280 lQrLZRe.HOWa-%fj%iA-&YgAFzZZYDv-DMFeyW.B@chzBIY/ZZpUCwvShxwO*HxHfeVdzA!%EV!wu;$g%Mkn!KAVUgyY;@TJp-P?uo*eWlqmVhDJRdF@WpBE
check all 320 j+u*GysCO$hbUqIcZZKEqb@ej;pC*-QWQ&BBtG;oI@badkwrLkJhYVgROhyWFaTlNcvo.*CaEjnzej@es*Otw?/tFiwoEWofqeAPgsVttDcStMgihfvtOaYr
check all 360 k&a@DpejfFxOPdQKpAdXGoCOS;$lhODbA%aEcUNRnVSeq.++kPiI*!vZgym!G;YOnMONykdY$MHTP.uX/oKSLNobtwm?X!$DP*Dkcf%%H@dfkhs?zPwbARtr
check all 400 uADeNSkApypKOGqHj*NPjXANDkgD+QxbvU+Cznqf?U.UofUisXQMuOnCPLRrE$C@&blmu+*VYSSZ@edAW;PaAGTyuB*yoMvSrF.-xCBaA&.eVoqk.pSrkUK&
check all 440 s-umKDQ.hwpcKiD@gHKZ+nYhIrZAEvzzlVvYt/AdY-dC@MsBwsawLBwNH.ZRFp@!c$KMTQ;cOt&&o*Xto!D/RrpRE$f.-+uQ%Tp*W$!@Aym+!TQKYHuJ?&LK
check all 480 !/i@qfDmU
check input 0 qbM358-b20q
check rider 0 dx1TIwvS*&menvR-DMJhEK*MmaxdObP*$L*pjS;/p.Xkrm+r%/$HnxGrmyz/B/ial/ade$iA?ywOERt@O+kzTY*?qPlbgqUve%XQNQcySqxBa$ndVFu!*%uc
check rider 120 ba1Ey?xljqDqjwfLTQgu.+KEFKhXmKSQxNGYm+syNPONMx-E$;z&$rHjKPjtrI*%YQTV$efzSBt-iV?fclpX;CeZNwxspnxqEXEa%sRwaIUDquXKEix%ULEo
check rider 241 Bd$loKi/NMoLw+*@P/@jCFVpnabFi+nUxqzLkfCinu$so?oLjcYy?xkqLyYK;ms/zSBLCJsBmiQ*IjBJFb;yl$oXZDmOnL&BRxDWfz%1?oWMFEDQ?IQyogDQ
check rider 361 GY!lPo1avjLiRXalTL?gST/OR@xf%TLwn1Vdjk.eUC*bPK-@+cmK/w/QrDX+SfoGO;KJHM$%N/xS?Bd%.Y;.Eg;vqcNe!U+eVqiCae1Nxuken;EuCoMTyvKu
check rider 481 tB
check timing 0 bKVyxT-$r%O&dzDq1wzJQ.nG@NXbp@QRXSHox$bBaL+N$XRIupW*MqG;!qGL-xiWmwXIzh-ZzqJx?wYQiuGD/wVSQG/IauTOsbMlqVvP;mu*nSpfZudIdObd
check timing 120 !lF@BUNsTAoS-lM$hdz@oOet1I/d/LPj-vmyfYyxPO$+-x&k$dqpJQauhQZSCOATGFiqgmjroNMpsIajCpVtPbvlPQUSCeJPfrEHec*qgbBc&ti1l!Lq-u@Y
check timing 240 SDVrN.%rZrn;lEvZClEH%QelNk;UT*lNYKzrRjBJk/XQ$lP+sKiJUGwOumk/YuzuRj;S1dVlvVcwn;/Gi;ogrPTgtxvOVRKeIj%MAFs?F1TfYmv@;%+J1$!n
check timing 360 Fb20E.+L%.tPgbt&G
check grabber 0 A
check race 0 CF
check mover:0 0 wgxof-+wImLutoRTY.y&q!zWlcrDhm-Xc?Nx+weQsZBPyXuFP@JSpZ@dIWEwuji1WE.e@&iGjr1.hqeH1q%YFbe+s?ZPZlXk$1hcYmNLivli@!TA%xtv@cP.
check mover:0 120 cFgmlgF1QdUot*+E/bC/Zzk.ZEfnNBGD%RsFvY-WMfu!by;@*/e%ehB!x-Lp%F200vQXuRQwntn%ZAgYhbZdxDaAPgoEfTbWUmBqonDEky&aeic.CmgY.EiB
check mover:0 437 @sflt$*+-@fEgcPW!J+%;Rv%iv+pD$stGi%NSp1Ey@O1zd
check mover:1 0 n+Cbn$X&c/Nc/G?E%y&BW1w.CGjfzDKc@pCYSwnIBvtGKQWaJWLpUHOkNzaEQMhamid!SY*LwyC/CyvSyTO;KHZC;anIY@oWKwr?jdSkPMxZrub1*rV*UHbI
check mover:1 120 uPNpBEj/OQUWhCZN*QVi/1vhZsDwAaAqDxszGF
check mover:2 0 p.Fs!&IjWQHzmNzQD$PF+$.JP*cn!P!eYIVgVcHsfViYlVl%C-Yo&xqwaobqY;FTNygceLrZTox@HRJc!FgwtJHZ$.CK%lCMF1HSRQ?tYdFD%@H;nB&M1v;g
check mover:2 120 /I-BPua1$;FRCvFjFG-ulg.e!HxMB@kn@gcYjHt;1oXuZBITOPm.lXePm%BqxVgpX/KBCqaDULINEdKXsOEYj%baQe!+qX/CMmutF/ldCsxpN;+J+r$AW%/x
check mover:2 240 vaUn*TIx+efpJw.IWGAYF;tFBycoyZCEBcZMSwRj%+Ve/LWHd!OLQayVrOofUhKbOPHJk+xI$HXWJcWZtlNABtbfoitrgAxN!tNyMwNf-fDtmswBYG?S?n+O
check mover:2 360 UvLFt@VUj@uQPWrG&p;kr1GTi;Q?QS;+N/;PaJL&1SsQtxT;dhPQ.qAHmDXPh;?b1kcTX&dnTgvOKd$xnNUqco*EOQO.ambRaiq?l-?;zLqcwrxL.zugMG.t
check mover:2 480 eXu
check mover:3 0 ;*.$Z;GjIJ.sU!Nn%dj*ToPBwkznUYUfnfvbteS@-tg$fokqc+IyiT@mlaGgj?iSnDGkrQsFUhKfAQJQWFGNzU;a-rHrQJGM?AkjgHl-v?ivohGLAPBXKEOb
check mover:3 120 %&XIUguKUDK&G$PDFvsufbgkOY!&$lQWdM/Ru.-&/bgok%XMsE./LRsB/FQysEjKrNup*UNyqMRilMR&S1w$TmoU.BlsCTYZ;1BnURWIH*iJyjzTIQSUPxHu
check mover:3 240 DHBMs/vcjY$xufAYv&FaDl@C%ALgnHbU1F&?/W*yLOC$VM?KivUPypwLjDC./?@wbPHrhYzXxnhLr?YfKyopenHFKQjosBCrakfT-fbK/%+tUjfwZxtoYUQJ
check mover:3 360 hehDMUThXpuVwF@zI-cCQpOpnUJ%yrS$EJR/st$vWhZGhBvBzQZuR%Sqfy%fRoPia%Lizs;&ZE/*SKNT?TZ$bU.wGDdHt-o;AwLtieYWCv!hbZxbiOrIrB$!
check mover:3 480 .gH
check prop:0 0 TxCEl%*DQfdRL%N-ZQYAX@idj-I%LdsqZ1FIyF@.?BOK&h.!&2OQwDl.Ksvm$et?zyBuebS&AmOl?L%teTwU!Wcza;NiCF@mMxq*@w/JNnxgNur;sekYAbja
check prop:0 121 BNMuahNPK&F$QGqc!$WClbqeFqP&%BcbLN?JfyGf.z+CbNtv$yR.vOZdE$xG1n.GWUlMba191KJtKJadM;l?uB*tlijonFR&gt&pB?VtjS@/Wz/uwqQ+!mHr
check prop:0 429 LYoVMg.?eaU.StJQjlLMujpUG$ZOfu/urQD&ScbQ!uN;VltD@d!TVh
end 70b847f7a1f93150
