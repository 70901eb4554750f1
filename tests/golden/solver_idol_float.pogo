pogo-replay 2
recording rules=2 ticks=401 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=16ac238658ee596f inputs=b29936ad7d5ff5ea ode=bb85c73917633a6b
rules 2
# With the moon, the fall from a Power bounce is no faster than 3 m/s.
level maps/fair.map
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

teleport 10,40,0
60 plant
1 grab plant pitch=-30
90 plant pitch=0
100 charge plant
150
expect player.vz > -3.01
expect player.vz < -2.99

entity mover:0 "" kind=phantom
entity mover:1 "shale" kind=breakable
entity mover:2 "lid" kind=breakable
entity mover:3 table
entity mover:4 bridge
entity trigger:0 catcher
entity trigger:1 timer
entity prop:0 key
entity prop:1 gift
entity prop:2 sun
entity prop:3 moon
entity prop:4 star
entity prop:5 heart
event 1 mover_started mover:3
event 1 plant
event 61 grab prop:3
event 252 bounce power meter=1
pose rider position 0:0,0,0 1:10,40,0 257:10,40,0 260:10,40,0.42 271:10,40,1.57 282:10,40,2.56 293:10,40,3.38 303:10,40,3.98
pose rider position 313:10,40,4.44 323:10,40,4.77 333:10,40,4.95 344:10,40,5 355:10,40,4.87 401:10,40,3.73
pose rider meter 0:0 151:0 248:1 251:1 252:0
pose rider spring 0:0 167:0.06 252:0.4 254:0.29 257:-0.07 261:0.02 401:0
pose rider standing 0:0 1:1 251:1 252:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:1.5,0,0.2
pose prop:1 position 0:1.5,20,0.2
pose prop:2 position 0:1.5,40,0.2
pose prop:3 position 0:11.5,40,0.2 60:11.5,40,0.2 64:11.49,40,0.29 67:11.49,40,0.45 74:11.5,40,1.01 78:11.5,40,1.21 85:11.5,40,1.35
pose prop:3 position 107:11.5,40,1.4 159:11.5,40,1.4 252:11.5,40,1.38 255:11.5,40,1.5 261:11.5,40,2.01 275:11.5,40,3.36 285:11.5,40,4.21
pose prop:3 position 295:11.5,40,4.92 305:11.5,40,5.49 315:11.5,40,5.93 326:11.5,40,6.25 337:11.5,40,6.4 348:11.5,40,6.38
pose prop:3 position 358:11.5,40,6.22 401:11.5,40,5.13
pose prop:4 position 0:21.5,40,0.2
pose prop:5 position 0:31.5,40,0.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose prop:3 held 0:0 60:0 61:1
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 289:0.5851,0,0,0.8109
pose mover:3 turn 318:0.5057,0,0,0.8627 347:0.4216,0,0,0.9068 375:0.3369,0,0,0.9415 401:0.2557,0,0,0.9668
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:3 angle 0:0 401:150.4
check all 0 +rpLfhiVdagXsstRPnT-yf&UWAY/x.hyyeBmM;+KwqeXa&*McGPO;NSXJzowh!SxfT*OJ&ePJ?c+VkzXYsAG?TyokRrk@-$oRHAvFL-Z;/T*qe/mcHtKTE+Y
check all 40 JOFxjwgQBnr+YaPcq.M*dk@Qjlb?cFGFErDKdQ-zgIPiBwmxxO!T/&*DWKvLCz/nQ/?+KURa-sMEgE/.PnfQ/.UD/HdrPY?mwqXI*r.@ZfF+g+laJ;m$cf$@
check all 80 UXqOH!MVS&mIPX$&mv;IXTCUiUXsWLFq@Ib&N-!nRx&nujkVTwYvrLa%FiRyVUgS?sSHUqz*OfckYNqPpTlTNzAtnneLejyhRIrusqqNtxj-WPrbtR+fQLUn
check all 120 -UtFDHTW-BH;KqJsMiGxxIj@zi-BQPpkGKK.D*BHisZYGVZIBdY*jSrZz*MtQ-PqUWm.psdlnNXi.lbimw*niT?+h-ANkCeK@t!tBBj@ShuiDHiqvAoyl+tP
check all 160 NngIrd*q$qS&/dEWnd*NCLrLbsCfaCbpfxBnw%KoOtx+;xidbS?-pwkPrGQ?O$QlizJrdHGrlJVWEFsz%db-ZORjXfW-jS&Qmxve!YDUNDiIBe@r$sndQh%p
check all 200 WX!mZGUm.c-IpB&bv*S?si.s&lvpg%ZtOO&vh@/;.sj-I-i!eD-n-jxdZ!!VqziGb-tV**WhR$jjfjnrCcsMpUdlxffmlJh%mx-CcsZW/j-XlPPB/kZbJRkQ
check all 240 Ssf.h&CBEFp+;jY;$b%TgM$sZHNN?k@bLsjtLcaJxjEJggnoMBIQ$-mselM;JPBrI+vJr.vhw%!tdK!oanZBr%Z*YgXiMBywyP&aeGreh*Sl;&UdlEHzStyr
check all 280 YxkVo*WigPDDZYRxmW*;UUFXNA*ngQnU%Q.?Yt;!AzUXdY$*X/&VGvQEZiHQG%eeZ$*Z+bmT$ZjeD.?hQXGlvkiNKK?HvbxtiXTqxUII@QtGRxxgpvsxAewH
check all 320 +QjwCMLDqBYQWuwjjWQ.X/!N.l-O&Q!ZzgfJlxXM@xqOtvsezupz%EEmx.od-jFGa&j*bBetiDgxo/JehrZuLYqfBYQ!V@EPXndIAwOWxswawRwSM!paHYAm
check all 360 xpB?Q&gcRmWGteKbzBKNzb!jbErV&EGs@lwIxLhkkn*pYq@xu!+PVUFFPPiyH!QZJYr-IIJM$W-nBkkzqVrr&fQmsKVU!c!p;UklZOwLb.SSZGcOCeC@K+V?
check all 400 RNabpy
check input 0 qbM58;M89Ip98q
check rider 0 dsZ@n.FXRKyXBZoVac1JMt@W-VYdEbwqJhlaW/?kLjLB1mslWKcqXdBjcQJSbMe/XwNZDmYpwvr$m$KAJ@VtJ;dAyfHfmtbZq$VU&$ro;w@B+?KOzhrMBxdw
check rider 120 rAmRyFGOXsMdB@MD+g?xuOb.gXfV$+Obzt-.+yY%uRkxVJ-1yQXGi%jBjYN;.tQ+DQel?-p;RTBxQy1Cg?tlVnETz!qYzpZrIrq&dg;sZn1CszQWAO$aXC/-
check rider 240 YKZCyTOAF@BpwBTbF.hUphvSKzoWA-/EgxeuS$k@u$RXZHWNESPJdobBhdwCk@Xdj@BXUCZnmFmwPbGQCjq;F%ZBm$A$*vscozLxDvaOXDU$uhS!GHxMgIOE
check rider 360 VbULgI/CPTHzSXpy1T1iCn&H/CRn*/dLU-*aM;aAu*
check timing 0 bxGkjdlEk$nOkCe$FHGtnk?zIjonRiXkMRCrsoIgDz.ydiF2w!o@/aKFiPRp/wuVWS;J/PUfGX*SitNReuK&qHw+WOtxKpPaYTrvygqMhgNPXnxjg/p/a*U;
check timing 121 sBN*vybgj;aNUkQ+/%W+LyGy%ng+IWJRQK;ykO/v%w/VtJro/hOejROlLW%sTwYhoMFia?PV*j*vRhNDdVG!wXo&Aoq&/qZySPRyUQj*NLoN/WZS+DVs1Zjv
check timing 241 NgtuJAhX?Mdl
check grabber 0 A60JigVGmyi$RcXZ!TfG&Q!JUzPCdkTlqPFAkAzUFjxuH$Pw.-qY*ZGx/yE;PwU.GSVaS/aNWYsgYyQ-kjdxPvOCWZ!zywAisXL/cEl/M&lew*xy?kWUOoP1r
check grabber 179 $xW&RLDb*YPdoCePmDU*KDvrG@bk%wMplA*pmnivbhMaC.cZ$BR!ZJgCoqVM1*nqaFBdqDLBgYc?1jS!-DvXbYHayLcyo$Qtyg*Yws*tvinq&DuLIMYwQJtZ
check grabber 299 &D%;e@Alj-VkyvmfyJrVviQiB/@du!P!hp$frXC.JWiGpdri/P&*.a.C/ztI*x?30/
check race 0 CK
check mover:0 0 l
check mover:1 0 F
check mover:2 0 F
check mover:3 0 FK
check mover:4 0 F
check trigger:0 0 r
check trigger:1 0 r
check trigger:2 0 w
check prop:0 0 e%qGmW/Hv!e
check prop:1 0 @k$*v+Bm?O@
check prop:2 0 Wl!zh+IYfj.
check prop:3 0 HRgv?eildAp50VhUmor/HSL+VXJS/rA.LAvkMakiJ/qc/aD&j$oi&iFxFB1OsJxL1/pgXg%m/A!hsxYA1fwMcbu-u&/qD$D%FXkbD@DlH!1e-haQKH;NeHjf
check prop:3 168 LIualQ&VQptIbLX?Q$*qiMzDpcWUd!u@VqZxzou$skF*YCQFziX*r;W+FjIX*OJAjT@Y@XkfS@S@dTayX%!vIERpyoTmdDM/&P$hsHQuIFBWjpuxeSPd.kcY
check prop:3 288 M.AJiyp+DGrEKuSB&W*n?nsBDKIdvkDeqSOn?bdxBdVPG&+BZ-zZUC1hWDCO1yWMAg&Lwc+U-xSPp&uqS*gnvU$NomPZrY%ZmxKXzhYx/ZhCQpE.zH
check prop:4 0 y$gLKV@;y%I
check prop:5 0 Gp/Ue*uR*CG
end 3477597fd4c196ca
