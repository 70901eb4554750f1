pogo-replay 2
recording rules=2 ticks=832 finish=0 carrots=0 facing=0 marks=tuned
identity name=yard map=78090539e649def1 tuning=ac8ec022cf2013c9 inputs=5929d55fe9fb4ed9 ode=bb85c73917633a6b
rules 2
# Each Power bounce in a row adds a tenth of 9 m/s, three times at most. A full one flies for 170 ticks.
level maps/yard.map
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
set grip 150
set upright_torque 30000

teleport -8,0,0
36 move=0,1
96 charge move=0,1
74 move=0,1
expect bounce.vx == 9 +- 0.001
96 charge move=0,1
74 move=0,1
expect bounce.vx == 9.9 +- 0.001
96 charge move=0,1
74 move=0,1
96 charge move=0,1
74 move=0,1
expect bounce.vx == 11.7 +- 0.001
96 charge move=0,1
20 move=0,1
expect bounce.combo == 3
expect bounce.vx == 11.7 +- 0.001
expect events.bounce.power == 5
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 69 bounce default
event 137 bounce power meter=1 released=-4
event 240 mover_arrived mover:1
event 301 mover_started mover:1
event 307 bounce power meter=1 released=-4 combo=1
event 477 bounce power meter=1 released=-4 combo=2
event 480 mover_arrived mover:0
event 481 mover_started mover:0
event 540 mover_arrived mover:1
event 601 mover_started mover:1
event 647 bounce power meter=1 released=-4 combo=3
event 817 bounce power meter=1 released=-4 combo=3
pose rider position 0:0,0,0 1:-8,0,0 10:-7.62,0,0.37 21:-7.17,0,0.67 32:-6.71,0,0.8 43:-6.25,0,0.76 54:-5.79,0,0.55 64:-5.37,0,0.22
pose rider position 69:-5.17,0,0 78:-4.79,0,0.37 89:-4.33,0,0.67 100:-3.87,0,0.8 111:-3.42,0,0.76 122:-2.96,0,0.55 132:-2.54,0,0.22
pose rider position 137:-2.33,0,0 147:-1.58,0,1.11 157:-0.83,0,2.08 167:-0.08,0,2.91 176:0.59,0,3.54 186:1.34,0,4.11 196:2.09,0,4.54
pose rider position 207:2.92,0,4.85 217:3.67,0,4.99 228:4.49,0,4.98 239:5.32,0,4.8 249:6.07,0,4.49 259:6.82,0,4.04 269:7.57,0,3.46
pose rider position 279:8.32,0,2.73 289:9.07,0,1.87 299:9.82,0,0.87 306:10.34,0,0.08 307:10.42,0,0 317:11.24,0,1.11 327:12.07,0,2.08
pose rider position 337:12.89,0,2.91 346:13.64,0,3.54 356:14.46,0,4.11 366:15.29,0,4.54 377:16.19,0,4.85 387:17.02,0,4.99
pose rider position 398:17.93,0,4.98 409:18.83,0,4.8 419:19.66,0,4.49 429:20.48,0,4.04 439:21.31,0,3.46 449:22.13,0,2.73
pose rider position 459:22.96,0,1.87 469:23.78,0,0.87 476:24.36,0,0.08 477:24.44,0,0 487:25.34,0,1.11 497:26.24,0,2.08 507:27.14,0,2.91
pose rider position 516:27.95,0,3.54 526:28.85,0,4.11 536:29.75,0,4.54 547:30.74,0,4.85 557:31.64,0,4.99 568:32.63,0,4.98
pose rider position 579:33.62,0,4.8 589:34.52,0,4.49 599:35.42,0,4.04 609:36.32,0,3.46 619:37.22,0,2.73 629:38.12,0,1.87
pose rider position 639:39.02,0,0.87 646:39.65,0,0.08 647:39.74,0,0 657:40.72,0,1.11 667:41.69,0,2.08 677:42.67,0,2.91 686:43.55,0,3.54
pose rider position 696:44.52,0,4.11 706:45.5,0,4.54 717:46.57,0,4.85 727:47.54,0,4.99 738:48.62,0,4.98 749:49.69,0,4.8
pose rider position 759:50.66,0,4.49 769:51.64,0,4.04 779:52.61,0,3.46 789:53.59,0,2.73 799:54.56,0,1.87 809:55.54,0,0.87
pose rider position 816:56.22,0,0.08 817:56.32,0,0 827:57.29,0,1.11 832:57.78,0,1.61
pose rider meter 0:0 36:0 132:1 133:0 206:0 302:1 303:0 376:0 472:1 473:0 546:0 642:1 643:0 716:0 812:1 813:0
pose mover:0 offset 0:0,0,0 480:8,0,0 832:2.13,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2 300:0,0,2 542:0,0,0 600:0,0,0 832:0,0,1.93
check all 0 !AYbL;iQ?pB&!DP*KbjG-QbhXO/PJKI;VflHUJ.irYqkLXdyAEdgGfdyZFIDEUk!;QGoT+EaGTDoxTkjBKuOjYDWfEvVckc!cKoA@NcAN-eOpaEHENP@sBtr
check all 40 jHMj+GkY&njAM!odvQIId/xsCViW;mSN-rpS?tRjGDbs?Jgyh$WrZ!XMcaKfAon-+c/eldp*hxqaVdx$zSqXkU!Mwp/$;SwIPmFSNbrjKwfpK?J&t?RdPPu$
check all 80 vwG@EueR/s-EjAug*eo/jzAhC%;N$x?unl*bt.fJXEQkpHqN+XnHEH$S.sV&TyIRpYOVhbJmhd/idYhCe*TCDMR.c%BRdKfttstXKWgCzOjChpygjNpuge%M
check all 120 P/UYAFvD+tGUE$!avtmVz@-A-lHoO+Z+beFaAHaQIHV*V+p/vH-vugLQdemvLpttPSTThCj%*V-xKZRvRD!SgdlXAmKet?RVuCiyMJ!reUOpvSQrt*u@aC.t
check all 160 j?dRAf@V!!REAmWffsIKvYM@wzm+b-vKx;Vya/jy;v%*VdOrN;UJ;RMPCuESmtk*l-UpQZPQbNIPpqHpFAk%gTuAMO!a$;BuVZxjxUhExzD+p;qkuGRum?tJ
check all 200 ul$LQ*Ow&rm$gqgmTiS@fuWDBR@SrItUQLtwajcJgZapx$PW$ArkCQxUmmKKTh%;TfVB&P$/;dyEfjgpSvAT*pWBqaSRt.EqLHSFPjoKxtp+dB%GVr/.d%vp
check all 240 !B+R..sXGhes*F$lXvRlTIqQLegQ/gMCiyKriKR+ZaRcHJBJSdpLZmQ.EtnV&%XeyVQBoNG$hcGou*-R@fUDJgS/*iP&LU.pnB;S*zxGGUQE/i/F-;X?Nljb
check all 280 PaykQu.cbXRKGmADjHFSad@IgkjIQBNo/oKNNOWEq?dsMkuVW@umId.I?LokVilxaRl+LB/dWlbrelK*Pv*TcsX&+i+XbndVeRPRrYip?vrtECne&XK*vmBK
check all 320 C;m*-UaGPmGMCf$%.btjrVeLxe;%c-lpSbQfJBL$AGwLe!.GH.@;eSFUxXdir/cy/y;BGqCONIdw?w@yN;FqIpSqJ-QwKzeEozemFo*eaJH%ZdwNEHAwwQY@
check all 360 .lKimAV/OCwY.AV*rMCHv;CyAWIG&rgGBqim*Dbr*vBY@z@yVCXcoYRpHx@nPKmMDDLFlLjyQgzmkiuOz-/.yzkpiIh//gJVBEcFQ%vLDWxsSpyoJUzlEbGV
check all 400 iPoHvtADv*.Fe@*K%ugBmYQLOpYv$eAsVZtF-kY/&*Qk@ad!&BrOtTvEEZmyq;D+Kh$LW%*xRImO%.AWv@&?tq@heePmMdJZVd*vhO&vBswQLCLzC%KCvLu@
check all 440 +VkcGgKj.DMgu$zVCYF.aONIV?UdIThWrTxY-UFOUE;@lIlTVSP;b.LENkoGYtBXzwkqr+hH&uojtDumb@l+uQjSvOoOWPQNn&Il/u.q%fnnPfwNypUYovwQ
check all 480 EhF%fjURBHhRED$oN!@UCj%b-mixfkP+ujStyN/+hNlTUMZaTsQX/FkbRCuG%thzbtRXegXJHhqanlAmGZi%gVsczEAlEbssKZ*!?P.k.QZmujrF;c.@&uo@
check all 520 kYRBwxKRbUO$NKus-S.oQwh?ve%D@tBgjbCFyrE*rF.nYo;UGbEEx/*Q!lBOSlQa**G.r@+RFsq/KdW+K;Y+m!qn/%@/sSADQyNuroo.+y/fRV?z/a/OCjp$
check all 560 hNjo*X&iRk;sIr+tOxBtm;JYHrS+pbBnxSHk%yUiaFGynw-KXnMyBHss$k@RiJaYlgqoN-QCrvJQgTi+!JyKpCGgeG@X*qVkT;HDiVijebBDkzT.wQjQluxA
check all 600 CVCSWQf.kpdAPorwtU!wopaht/bK@xkozg%GF$aU-nIX/jxJLAmwGIFy%QP@-StbEwUH?*Hu+XTe@pR.kGcGlLyUYxbUyCa.YaEOqFNjl$;+WcDHQdAtUDfS
check all 640 ;yGXGfRu/UKV$Uwq+t!Np;PtoEJUVT*M;;@/IbEWBQtTms-MojmnSY-g@RDMAG&-sZOELd+EAh*owBYrQfYkWk?GVWY/LwNZxr@FH&$GCntAAY%;HJPsj!Kc
check all 680 OsfbumwVAG-eSeywyrXjEIsoEi-gnrJRnJnffDY?GlwrUy@ioUBvZvlovgwQ%+W/*;.HSZ!i&?a&qOZ*uftioDfMSh$eN&QDPyw;tXp.oAhbEYWdPgoyG;+v
check all 720 +Z*la-Z+YeCYEJy+NjXq!oW*Cqqdn;vXf+W;%JNvnYTuUmBdcl*t.X*/TtLyiHFNTNkEMYrm!O!O;%@BpRUb%IgIHd@puktNMh!j;by&tIULvXHPovJs;kyh
check all 760 wvME/@g@&EpRmbOMJHs;EvG@vOpqlXh*gbB.PqR?tv%vJ+chhdBM?Jw@-wewWr.KgISlPIIxlL@D;HDe!ymq$lh+bpomCOm.nXbuCw!yy*QQQLzxZ;IPe@bg
check all 800 lSanw+pNU+dne/ttUJMraybu/-aqd%bEhj&zPLa*Kq%aLwG+T/w$AcIHSHeXreC?XdW/QUTaZCjbqQyad@wd@M@$zcJBXgl*$z+
check input 0 qz35sZ94z73sZ94z73sZ94z73sZ94z73sZ94z
check rider 0 mMG;.u;&mWvJSl/CNG&oj&$ulRr;DbwgO&xw%rQBQqSukibpY+mlQ1coRHpUWKR!s%FUkL+frQTlOvUdbJ1uPUmnhVouMw@;hF*ihYQu%AXoGxLopnGh.&a;
check rider 120 j1h*-UKQ$AMqA/&fj&LYZb!AvBKRvkueDc/!C@QApHJZSu&yhw&hC*TFSWCTi.oQ@TyBTfCv&U!ScNoqvhJ+YsxN.yO?d+XKYqZJHT.+&vLy/oTPeSNTAUMg
check rider 240 cpAT!fQ;wyd%!KRhekpRI?YoqzObi&ptk/yfQtu+z1P?PV;%Q%RiJK?yZ%PSWrhSQ%Ugi?GnjgpQrSIp?@e-!lyYSoBCdhtylYu$Hpiu;.orPLIQE%lHGdMn
check rider 360 jtm-O@YkVlGrtMGi%uR?N1RmrVdpc&Tt+jNKU!vEJr1-1@WkIermGmb*yA-WZy1hP!J&aMZI?IFVPkSiMYOPTkmQwGk+WkvQGJ-lm+dHFpyN-jhEAaYgwhEg
check rider 480 lHzQ.dh?t$UnjXqZ&Y+aKMHWjh!c;WAJ+Q$hzPv$zpNdc*tow*?XRkYg*CWyM&$uyGXVJluEtgs@XNwe?exI&oZUun$.HvT&cZfOyEIi*+tTKu1fVIr!zWjp
check rider 600 !T;.I;RXlmCT.gLrpFyWPRTnMwFV*f;qRGf*fsl*XbvfvFm.iIfvVmZr*LyXYU.okgpdeLnve$U&w+&b;uWdoENSJWf/yqrkvdASi&?kYqHibKZ$tq/vPqJj
check rider 720 vdG@*Zjp%$USRYxNAWsSObNia;s!YoxYGklaeasXN$H+HSa&Xm;P%JaoxNkwcjUm&l%kuG@s;K@H+O&sVIX%+RGhHs@jRq/z%YqboOc/hGYMFkVt@
check timing 0 be$XNgXFilRMbP23uAJmymnErE1$m@$kiNKZfS*nY*Vk*$*cpouxeYHIMqlACTreiCQWZ$seEPfXI?zEUoIjli;1.Lw&GgArvPuRdYtYheUVbI*E@;Wlt69A
check timing 208 CInQy+;uelhE/*!+ru!Pi1MCcYzJz$mQZeRja*!TFvnU2tiaHDYCEC+dl*SD+ThrD-RwDiFSm.bYkIc*V.REqNDlGB*q;VFfB+w69y*y&z+Bo+sxaeqmUtuZ
check timing 396 LsKSGBYrUVGLfG;JkD$A!HauLxixdl!hkVKM/!CpmQR*DIVnJDP.QWfEHFH+-iSC1QevB%Rqt1&BSJ*BNg69?vEzK1gvoYMrwS/$v.Ig!+aPbTUeMnLSfjEq
check timing 583 FAYGe1$Wp.gOZycKyCsj?mWdlTzaRXFoJ1dRWGSvZtnmkeKt-Mv&npuIWBYyfXsAS69PYgbro@MlWU1.XfLm&%Q%mfTLBn$MPXU$omVNVe-bKhWE@c%&I&WU
check timing 770 J-!x&T*KDI1v/IN*CZV?!AoajcF1plaYLONMcBryiYQe!D$s
check grabber 0 A
check race 0 Cx67D67m169*169H169n169!
check mover:0 0 FK478GC
check mover:1 0 FK238GH59C238GH59K
end 567d7956ce6492ef
