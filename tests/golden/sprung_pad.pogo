pogo-replay 2
recording rules=2 ticks=480 finish=0 carrots=0 facing=0 marks=tuned
identity name=joints map=9dff1022ad530912 tuning=1b33dbbd1ffb509e inputs=b045c36495cc7335 ode=bb85c73917633a6b
rules 2
# The pad and the rider weigh 1,600 N, which sinks it 0.4 m.
level maps/joints.map
mode custom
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

teleport 0,40,3
480 plant
expect pad.z > 2.49
expect pad.z < 2.51

entity mover:0 "plank" kind=body
entity mover:1 "pad" kind=body
entity mover:2 "bob" kind=body
entity mover:3 "load" kind=body
entity prop:0 key
event 1 plant
pose rider position 0:0,0,0 1:0,40,3 13:0,40,2.93 40:0,40,2.64 61:0,40,2.55 152:0,40,2.61 480:0,40,2.6
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0 20:0,0,0 95:0,0,-0.04
pose mover:1 offset 0:0,0,0 14:0,0,-0.1 42:0,0,-0.39 67:0,0,-0.45 142:0,0,-0.39 480:0,0,-0.4
pose mover:2 offset 0:0,0,0 25:-0.07,0,-0.01 56:-0.32,0,-0.04 110:-0.85,0,-0.02 139:-0.99,0,0 159:-0.99,0,0 187:-0.84,0,-0.02
pose mover:2 offset 254:-0.19,0,-0.03 283:-0.02,0,0 308:-0.01,0,0 337:-0.17,0,-0.02 403:-0.81,0,-0.03 429:-0.97,0,0 456:-0.99,0,0
pose mover:2 offset 480:-0.87,0,-0.02
pose mover:3 offset 0:0,0,0 27:-0.08,0,-0.01 65:-0.41,0,-0.04 109:-0.85,0,-0.02 137:-0.99,0,0 158:-0.99,0,0 188:-0.82,0,-0.03
pose mover:3 offset 259:-0.13,0,-0.02 286:-0.01,0,0 305:-0.01,0,0 334:-0.17,0,-0.02 400:-0.82,0,-0.03 428:-0.98,0,0 456:-0.98,0,0
pose mover:3 offset 480:-0.84,0,-0.02
pose prop:0 position 0:-2.6,20,1.7 23:-2.61,20,1.62 47:-2.62,20,1.37 61:-2.61,20,1.15
pose prop:0 turn 0:1,0,0,0 53:0.997,0,-0.081,0 107:0.995,0,-0.105,0
pose mover:0 turn 0:1,0,0,0 11:1,0,-0.0037,0 22:0.9999,0,-0.0143,0 33:0.9995,0,-0.0317,0 44:0.9984,0,-0.0559,0 56:0.9959,0,-0.0901,0
pose mover:0 turn 60:0.9947,0,-0.1032,0 63:0.9945,0,-0.1045,0
pose mover:1 turn 0:1,0,0,0
pose mover:2 turn 0:1,0,0,0 14:1,0,0.0038,0 29:0.9999,0,0.0155,0 47:0.9993,0,0.0382,0 76:0.9963,0,0.0863,0 101:0.9919,0,0.1272,0
pose mover:2 turn 118:0.9889,0,0.1485,0 133:0.9871,0,0.1603,0 147:0.9864,0,0.1644,0 161:0.9869,0,0.1614,0 176:0.9886,0,0.1506,0
pose mover:2 turn 193:0.9915,0,0.1303,0 217:0.9958,0,0.0918,0 248:0.9992,0,0.04,0 266:0.9999,0,0.0167,0 281:1,0,0.0045,0
pose mover:2 turn 295:1,0,0,0 309:1,0,0.0028,0 324:0.9999,0,0.0134,0 341:0.9994,0,0.0337,0 365:0.9974,0,0.0721,0 396:0.9923,0,0.124,0
pose mover:2 turn 414:0.9891,0,0.1472,0 429:0.9872,0,0.1596,0 443:0.9864,0,0.1643,0 458:0.9869,0,0.1615,0 473:0.9886,0,0.1508,0
pose mover:2 turn 480:0.9897,0,0.1434,0
pose mover:3 turn 0:1,0,0,0
pose mover:0 angle 0:0 24:-1.9 49:-7.9 62:-12
check all 0 PI.;$rtDgbyD/ej%jNNrz.gOBGNLVQKi-AOAgrsH!PAY&XZecJtdM+YRZjW%@pFv;LbluPn&;I?XvF/zCvnQQTYYB;!c./RQhImxqrbD/VUjCT$%@.!wpFRS
check all 40 $BT!x*-.cuE&w!SVEQc;Z!WqWmaR&.wIozWm*VKQoGmN@EA/YzL&EZG@?YDyKgrI?y$t-dTG-HxWHM+FJS!bM!QEXFqkj-;+Ff.t?P-egonU;NsRkk;zLeWI
check all 80 lppSUQIbbJMrb%Hm&qHcVNvFcJGhy@$E!XzvA+Fhn;;j!PP-XwfQEiD.maW%Aa@T&ORobZhr.A?hT?AR+FaZnt*.XSz/AlKSDV+RfXsD-qMtaLO.*bb@pZ/q
check all 120 C$P.OYF$agBQ%Ds&O*IHoL;d$jBvj*HCmWvMJ;mri/ukHWVXsZHohZtPme*JHh/.UWWU@m%QwfSobMLmjTliVbGGGZeSTvuDMIp;SoEBqI!HIRJZpgmxsS+H
check all 160 ufYF;&R*ctlDEnCOzsvgU*KHikNWqInRdlw/jBLs?K!HZlPxc$b$GPwymxBfCFy;tG$tacGZhb?tjwwDIDz;sjH.+Q?tnr@JQMDrnMlTDoNJOYyBvq&iw.Dq
check all 200 e?n-%$?UJ/BxSWXgqiHalSPMxtBkhHDbxlLXOIYx/&EQTY;O.Ej+Xx-pMLWCfLksPqLjRYqcRgZFl@AyD!DAjg?$GPlINfO-TO;q!UPvrUxbsSI*U*dh+iyC
check all 240 S$CVuSbb!eL?QUFj.NPkU$wzFpjqKbFvuVxZgAqA@WAKjipyzq&EQC$ugtIZU/R+DH&&Iru-!?wEyzu;Rzb;uFH&CoY.NDqtybZF@jRZXzZEpGE%@WBcxmHJ
check all 280 &i+&an$zbgDGQl;CJM@&adJls@UxDFVWGL$tLi%kzGPGK+AuTgBfrGgzwW!sgAlf$oF-q&n+!yi.AuB&@r-yPlALH$piXWau-XxyvtgqgmheZyuoIOAF?bak
check all 320 xJWL!v@n-v@bPpUbw*yLor+.XHmdPljbFNil.xEIna%VN;&yYivat+EPCM/ZAAhfCA-gOyaPc&BEHT$voFELU!r*uH*ML*j$WIsfA%@STL?SDIsC%REMNeoW
check all 360 IxaAAgEbYdAEDHyHUyP?pRuzW-YnL/O?uegfEgqsGeC-!*G%V.aE.nDjuAf!vrv@jjCsUBq+rSLDUD+Kz/zj!e-o&h!T@dehnooGXTnxbezrNz!sYPQw*uM+
check all 400 CDzRrfZIiyY*&-Vr&E;hBuEoAqB.C/-u;bNCKhSP;CIvtD+s%yO!UV.a/zIOWi/KXnJK/?jjotXS.zbm@kTvoM$Bsw@qt$qjO.qH.iCr+MAFp*Z&waP@&$%U
check all 440 ?mvG/RhGCxn$M!xTdbdvVHiPtLe+ASZgPz@FLfkIieZvuhltS?@/MfTHBDdRFPxOWL*dt!yW@UOAbsJGM-!E/$wN+Y%efwqmzXvITpI-vecf$eSqKPLX+nPC
check all 480 zTv
check input 0 qbM
check rider 0 mSs$HPKlKf!/rZzLCL!;ReFzxMgV?s+bJAnrUP!wvX+&R@?*nGk;gK$ReWS@ar?yFkcLzaeun@P-P@+V-U;fjRsdqH-v+/@+;bOQ&/N!vaygi?Y&puLBrSCv
check rider 120 pBPBYQ/kJIQnAeApVw@cqa&G.jJ+GX/&flFBPq*oIkhM.RTc1Oos-J+Wjxqh+BXm?IOKJ.&EK;IXJq.xiKdbAHqSTjT.EILcVQ%XWuP-JnzZWULlGVIXvxmV
check rider 240 wlTpE$yoLkyZTPumvovwjAKTmhYCiNdqN.-lZL.IyiYiCzDCJ/o/wqjL1UGy!*;NXBHfjrNTZ;B%l@s?BKk/XHzt%OHgwGHmxQeQSCfP1sLJcVNYLKWTjOcm
check rider 360 ichZeHfN-iFW$byCadrXk@WqtYwfCwFZmTD%a.nOf@biUnYjJkozcXDepcVFKlDsHNlePUgFd/tiwuJOc?i@NfE+tBtRIVDacm/Y*yQOSdg*ALtabtzn+;?E
check rider 480 F
check timing 0 bep-mviD%l!efCE!+-+m;1gDO%tjem1O&HpRp!Oj%VPieJkROcegKjoUc*df$UTfRD-YnlPSjdBWGY1bvZKT@j!vTEomH-VBLGjWAXs/KSeohY@bNgEejlYA
check timing 120 bibtMZFJPgtrK-R%UHfMw?/bfcNk%-g&I.iuLWvTibtQU&WFzrVUmNOk!ONkKaGm/u*i/n;.KuYh%emeyHAuVJy&gsOU1!.jZhOc;r1x?lU+v+@-vsOWouVQ
check timing 240 BKDT1ZAcCL-Mp&W!XKymzrFnPw*I%iB-&zq&KS.1pLRStedaK.os?tqBcdNhzO-P/uXBgkl.DgGfgF$emQXkUxA&;mh%IYjh.LjAsL1.Sybk*bVAJpi1DjrV
check timing 360 !ynY-1cPNFvFUVOPrb*yiYbBUpelktTwBHc%fc1Ln1mR&/M%EkFuIJZNwxbohY@QES?a;zJRF&geCYyxdRoncy1@thbo%m/&AK%cIVh;rRAUVqIxbhpb%ErH
check timing 480 .
check grabber 0 A
check race 0 C
check mover:0 0 wgxof-+wImLutoRTY.y&q!zWlcrDhm-Xc?Nx+weQsZBPyXuFP@JSpZ@dIWEwuji1WE.e@&iGjr1.hqeH1q%YFbe+s?ZPZlXk$1hcYmNLivli@!TA%xtv@cP.
check mover:0 120 cFgmlgF1QdUot*+E/bC/Zzk.ZEfnNBGD%RsFvY-WMfu!by;@*/e%ehB!x-Lp%F
check mover:1 0 n+X*;NtIGwoZEa$PUKBk1B.Z.rPHM/e%-$p?C*/!H$rOxDlBMHXtxQKHvy%xM$ScQG*T@Q*Iqj;mSMFtkpkAxZD%syVtahc/TXkt$@JHwqyxZlLAGxXrSc&T
check mover:1 120 OvKONKJ-dTuYqKZwdEm?J/uchl&?Y%?EcGhzquca;%UmHrivdkv+Ut&XYXfC/KxRNeCvJ%jchf-/MhlSvtO+AHk?G!rbp?NQiFG%DFtwgPSPZC?hqIW/B@d%
check mover:1 240 t1szTWSLZl;pBLp!BzqEVpi!Zg$Ot@iRUCSvzIdx@SslLbGMjG!P1$UHq/WdqX1j;+mbcoV-WxXMH?VS?xP&wN%yKezNibZSN.KJ-uDwxmC%HZw?*!PfuVEv
check mover:1 360 &;EgO*-IwFipsGiLYuvO1JMJvAjbn%?O/XQNFB-MOuVAjZ/?XW.$Y$N.ftVBTqIxhrDgn$&CpcL1yiuldtiI%tNW?oVZQg1Du1tZJykVMRucJuYCdN!StdUs
check mover:1 480 D
check mover:2 0 p.Fs!&IjWQHzmNzQD$PF+$.JP*cn!P!eYIVgVcHsfViYlVl%C-Yo&xqwaobqY;FTNygceLrZTox@HRJc!FgwtJHZ$.CK%lCMF1HSRQ?tYdFD%@H;nB&M1v;g
check mover:2 120 /I-BPua1$;FRCvFjFG-ulg.e!HxMB@kn@gcYjHt;1oXuZBITOPm.lXePm%BqxVgpX/KBCqaDULINEdKXsOEYj%baQe!+qX/CMmutF/ldCsxpN;+J+r$AW%/x
check mover:2 240 vaUn*TIx+efpJw.IWGAYF;tFBycoyZCEBcZMSwRj%+Ve/LWHd!OLQayVrOofUhKbOPHJk+xI$HXWJcWZtlNABtbfoitrgAxN!tNyMwNf-fDtmswBYG?S?n+O
check mover:2 360 UvLFt@VUj@uQPWrG&p;kr1GTi;Q?QS;+N/;PaJL&1SsQtxT;dhPQ.qAHmDXPh;?b1kcTX&dnTgvOKd$xnNUqco*EOQO.ambRaiq?l-?;zLqcwrxL.zugMG.t
check mover:2 480 e
check mover:3 0 ;*.$Z;GjIJ.sU!Nn%dj*ToPBwkznUYUfnfvbteS@-tg$fokqc+IyiT@mlaGgj?iSnDGkrQsFUhKfAQJQWFGNzU;a-rHrQJGM?AkjgHl-v?ivohGLAPBXKEOb
check mover:3 120 %&XIUguKUDK&G$PDFvsufbgkOY!&$lQWdM/Ru.-&/bgok%XMsE./LRsB/FQysEjKrNup*UNyqMRilMR&S1w$TmoU.BlsCTYZ;1BnURWIH*iJyjzTIQSUPxHu
check mover:3 240 DHBMs/vcjY$xufAYv&FaDl@C%ALgnHbU1F&?/W*yLOC$VM?KivUPypwLjDC./?@wbPHrhYzXxnhLr?YfKyopenHFKQjosBCrakfT-fbK/%+tUjfwZxtoYUQJ
check mover:3 360 hehDMUThXpuVwF@zI-cCQpOpnUJ%yrS$EJR/st$vWhZGhBvBzQZuR%Sqfy%fRoPia%Lizs;&ZE/*SKNT?TZ$bU.wGDdHt-o;AwLtieYWCv!hbZxbiOrIrB$!
check mover:3 480 .
check prop:0 0 TxCEl%*DQfdRL%N-ZQYAX@idj-I%LdsqZ1FIyF@.?BOK&h.!&2OQwDl.Ksvm$et?zyBuebS&AmOl?L%teTwU!Wcza;NiCF@mMxq*@w/JNnxgNur;sekYAbja
check prop:0 121 BNMuahNPK&F$QGqc!$WClbqeFqP&%BcbLN?JfyGf.z+CbNtv$yR.vOZdE$xG1n.GWUlMba
end c401dd6e19d7526f
