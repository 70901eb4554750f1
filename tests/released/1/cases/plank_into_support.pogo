pogo-replay 1
recording rules=1 ticks=600 finish=0 carrots=0 facing=0
identity name=plank_into_support map=5d925e379be454ee tuning=ef1e4f7535ca0326 inputs=8d3b28adedc9e09a ode=bb85c73917633a6b
level plank_into_support.map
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

600

entity prop:0 p
event 84 bounce default
event 179 bounce default
event 255 bounce default
event 316 bounce default
event 366 bounce default
event 419 bounce default
event 469 bounce default
event 493 bounce default
event 576 bounce default
pose rider position 0:0,0,6 10:0,0,5.92 20:0,0,5.71 30:0,0,5.35 40:0,0,4.86 50:0,0,4.23 60:0,0,3.46 70:0,0,2.55 81:0,0,1.39
pose rider position 84:0,0,1.05 86:0,0,1.01 87:0,0,0.94 101:0,0,1.02 104:0,0,1.02 106:0,0,1 110:0,0,1.02 116:0,0,1.31 127:0,0,1.66
pose rider position 138:0,0,1.84 149:0,0,1.86 159:0,0,1.72 168:0,0,1.49 178:0,0,1.09 181:0,0,1 185:0,0,1.03 186:0,0,0.99
pose rider position 187:0,0,0.89 190:0,0,0.91 196:0,0,1.19 207:0,0,1.52 217:0,0,1.68 228:0,0,1.69 239:0,0,1.54 250:0,0,1.22
pose rider position 256:0,0,1 259:0,0,1.02 261:0,0,1 268:0,0,1.02 270:0,0,0.99 277:0,0,1.2 287:-0.01,0,1.36 296:-0.01,0,1.39
pose rider position 307:-0.01,0,1.27 317:-0.01,0,1.03 322:-0.01,0,1.01 323:-0.01,0,0.9 335:-0.01,0,1.19 346:-0.01,0,1.29
pose rider position 357:-0.01,0,1.22 368:-0.01,0,1.02 372:-0.01,0,1.01 373:-0.01,0,0.91 374:-0.01,0,0.91 379:-0.01,0,1.09
pose rider position 389:-0.01,0,1.28 399:-0.01,0,1.34 410:-0.01,0,1.24 421:-0.01,0,1.01 425:-0.01,0,1.01 426:-0.01,0,0.91
pose rider position 439:-0.01,0,1.21 449:-0.01,0,1.29 459:-0.01,0,1.24 471:-0.01,0,1.02 474:-0.01,0,1.01 475:-0.01,0,0.89
pose rider position 479:-0.01,0,0.89 491:-0.01,0,0.62 494:-0.02,0,0.55 506:-0.09,0.01,0.54 507:-0.1,0.01,0.49 511:-0.12,0.01,0.72
pose rider position 522:-0.18,0.01,1.08 533:-0.22,0.02,1.28 543:-0.25,0.03,1.32 554:-0.28,0.04,1.2 565:-0.29,0.05,0.91 575:-0.3,0.06,0.5
pose rider position 579:-0.32,0.07,0.44 587:-0.38,0.08,0.44 589:-0.39,0.08,0.42 592:-0.41,0.09,0.44 595:-0.43,0.09,0.64
pose rider position 600:-0.46,0.1,0.84
pose rider spring 0:0 83:0 84:0.01 86:0.18 88:0.3 91:0.47 98:0.43 104:0.26 110:-0.03 124:0 179:0 185:0.22 186:0.2 187:0.09
pose rider spring 190:-0.02 256:0.03 259:0.16 267:0.11 270:-0.01 317:0.01 322:0.13 323:0.02 340:0 366:0 372:0.11 373:0
pose rider spring 419:0 425:0.12 426:0.02 471:0.03 474:0.1 475:-0.04 481:0.01 494:0.03 502:0.17 506:0.06 507:-0.05 512:0.01
pose rider spring 576:0.03 583:0.21 587:0.17 592:-0.05 597:0.01 600:0
pose prop:0 position 0:0,0,1.02 85:0,0,1.02 87:0,0,0.92 103:0,0,1 106:0,0,0.98 135:0,0,1.02 179:0,0,1.02 181:0,0,0.98 185:0,0,1
pose prop:0 position 186:0,0,0.97 187:0,0,0.86 207:0,0,0.98 238:0,0,1.02 254:0,0,1.02 257:0,0,0.98 259:0,0,1 261:0,0,0.98
pose prop:0 position 268:0,0,0.99 270:0,0,0.97 294:0,0,1.02 316:0,0,1.02 320:0,0,1 322:0,0,0.98 323:0,0,0.88 355:0,0,1.01
pose prop:0 position 371:0,0,1.01 372:0,0,0.99 373:0,0,0.88 404:0,0,1.01 419:0,0,1.01 425:0,0,0.98 426:0,0,0.88 452:0,0,1.01
pose prop:0 position 473:0,0,1.01 474:0,0,0.99 478:0.01,0,0.47 490:0.01,0,0.53 504:0.01,0,0.53 506:0.01,0,0.54 507:0.02,0,0.49
pose prop:0 position 520:0.03,0,0.53 526:0.03,0,0.54 542:0.03,0,0.54 568:0.03,0,0.54 577:0.03,0,0.53 579:0.04,-0.01,0.5 587:0.03,-0.01,0.52
pose prop:0 position 599:0.03,-0.01,0.52 600:0.03,-0.01,0.53
pose prop:0 turn 0:1,0,0,0 85:1,0,0,0 179:1,0,0,0 186:1,0,0.012,0 188:1,0,-0.022,0 322:1,0,-0.008,0 324:1,0,0.027,0 372:1,0,-0.007,0
pose prop:0 turn 374:1,0,0.027,0 425:1,0,-0.007,0 427:1,0,0.024,0 474:1,0,0.006,0 478:0.988,0,-0.154,0 496:0.991,0.001,-0.133,0.001
pose prop:0 turn 506:0.991,0.005,-0.133,0.002 511:0.989,-0.001,-0.145,0.001 524:0.991,-0.007,-0.133,-0.003 537:0.991,-0.006,-0.132,-0.004
pose prop:0 turn 542:0.991,0.004,-0.134,-0.002 545:0.991,-0.005,-0.135,-0.004 548:0.991,0.011,-0.132,-0.001 551:0.991,-0.011,-0.133,-0.005
pose prop:0 turn 554:0.99,0.015,-0.137,-0.001 563:0.991,-0.007,-0.134,-0.004 570:0.991,0.013,-0.13,0 574:0.991,-0.009,-0.133,-0.003
pose prop:0 turn 587:0.992,-0.006,-0.129,-0.004 600:0.991,0.008,-0.134,-0.006
check all 0 WjxdgkcGdkhbehgPnQrx;pkP;H?tYQ$+HYA/ZrRLv$Z;tiJSm@WR&EVlFPE-!CsP;!/JQK*vE+b@q@y$SnZqsFnWF;wVG*NJBVpudIcPkRNRI$kONiYdnBAf
check all 40 ud?bIrqEy;R/rl@D?p+PE+rLF$NlWDyT.cSwI*BOKcFCyeeGxM?MjJKEHsJOBeqkphWdqm.PgdXeDRbt+qrnh-Ychm$rls@pxRoEvg+aFV$Gnr-tRIQLLOt-
check all 80 rtCjkp*F.RzBorrArYsDsZc$;RZXqnQNtod*lXuFFrcK%/S.*?yAGYY/tsKIiPSabpXouEiq%TvWrp*DI$*SGqjqfRlkTe+@fta/yUD!PUOtTPSRtWI?SUut
check all 120 FWFHqhAXywb&!UAjBeuUE/vx++FcsmpL+mg?m/B+RBQ;EUKzylytuh/G%GN%TQ$*wT&$zgMKVS.U/$PBNoVx/GAfxcmZbIBlupxUlvOLnfxXnVHWrA*LQUfD
check all 160 s$tW%WWD@dZ$!o;Sjk&k$W*NVIQCIuvd@wgRsiq$OQmdAjlOoEKtJkDV;AGyRhupiTZMjXHbFLtDoSUs$Za$AutgtBol;DI%OnJJfBS?o?Z!UInz+Rchx%Dm
check all 200 g-a!DVf%.@&y%sqS;SJvN/sFCDsZLvZJ.tMj/T*?kozJahVXU$YIeAVliAOQhXoW&i;AHPIdn*%wih?K+vCtYHCJh&C*UWrXi*asRfIzYRuyjBnOe&l@h*iA
check all 240 xpKIfCPLyYHwOUSar!PJRlWplQuMoRcd.ZJiWLxNlEXMn/ezHtoNMexy!aizaVxnA!eIu&CB@mwKdcBhLFsrWpzsJxtvLlh;YeQXl-TQrs-NfnHNtry.xWAA
check all 280 m!eyyt%@UJaAkjo&HgCf@W/*m-Jf.zdyfFO;+snA-kQoDmWad$jecTF.mUK-lv*J.pzeD.xzvC!bEbOPJXXk!hJXTu$UkNthJs@@$X.&stQFarajL&wI@scG
check all 320 En;?eew@OEzD!YhvAqWRRDjPl*R*@I/$VxU-LlgmkxsZZ&&iFr$L.-h!VXD%+P-ho-idORszzLAZF.Siv-tT+dwq&/&.SKuCdneblyDrQWlBzrwIzH;xPpXf
check all 360 ;EkJ!fmx.ZWtkuRa$tycmNfLX;avrLSb!uv&/SIngcNplc+/XxtZuSQUCuIodHzDCdN@wsXeaNuB!uspblciauXgrFrIj*o+iV%DpNo?@gU?fAwFOwXqj*zc
check all 400 rs+UBD!B!%QbTyEqxXuQaXRxIUuz!OmZ%GfYWh$o?POZmyQGUokOAGnrsGOzhYNnB-skVbp;iuAO!nbsjFN!UmnmzF!PMNsnHlA-nQzWnFYO;cOekdTci$qL
check all 440 JM;NAWHYFe$yH?Z/SyPGpfKge?TJql+I@E?*m;?&xWDDT$d@&@JGg+inbGaeAzAcP$Q;qinJNokf;fO?X?nzoobtGG!uCyP;XNymddd.gCWswLKXP.wBECuK
check all 480 Rd-W!mkQS*zE*XejhvhZuqytvEfrSgqk*.ST&yAISlV+mePaKKDN$zFTPPHsT/Aev@OVKeBo/dfhKbViJ-Mi*MzDT@l*rmcDeVUbWa!I%KU-U?HZu!jSHXZ/
check all 520 SUiKyjVUZV?xxZcNvtaJwJ/zR@QVxrgGckHmLag+KF%reOL;!@S/ykyJsDNoAbWKLqoYfSnN&ojz%lJtGkI-PLfF&EJYCPcecGqpEyJdURqy/a.JKdsxJkEb
check all 560 Nda$qzz!WxpqYZkvlmhWpeOx*mY%ZIdbKTsMayg$fRLcS.vUx!%NrnRlhlB/.ys%?DoacMlbj?Fci;RHd&aqZqVFnuW!rXcZ;?;MfuXrItnRDLnyqFasiCh?
check all 600 nQH
check input 0 q
check rider 0 mQWk;TIS%+iz.sya1E/Zfs?rHfqGRIXBIsiHQKqN1G+zn1DzNEt+e1YkhO*ZWYN-uQ$PdgsrYRxO1p%pfeJDdDnAhJoZ+HTjteQhtXDfecG+tv!G.mR.y;+z
check rider 120 F@h?SAd;jnfAHGHrMRD-SFuW&ZVd1qi/Gma/pRBSU!+OiB$y*@DvKz1mSV%fgO.k$zHnwyDlJ/ZiPQ?th?%alL;ozoTN@RXEkV!HoXw;%E$P/M?r$gVSMoU1o
check rider 241 g@f?Obeb;$1SzIvUe?DPsFrPVEAuPb@nI$zNOI;wy;thOXe%Eo/Fl%dZD@d-fFrpKi!wx+!/r-@qopjr.FeklSlEWRzMhPdh+DzLJ/PZUtCjNfhIbUyMUJ?n
check rider 361 oS!wPoXWGFSs;ZwxnLkS&yI/nbder-htXfwuQTWjtOXkty.gtSQeaMZXfKjFWQxILFT-Vu?ZWVfdAEC+m1lq.&1aFvBecAb&1STUrHgDHYrdsxMWs&tzhTW?
check rider 481 ;RDTxLmdUmGpzX-ilkST!ImeoyU-uMRVTPB%riKd?Q*smuzEwdyEpZ1axsiY!O*hZDEnyhfGocf-%@$luNpczQGsurC1iAd@YMJ?$lehG%cwORyLX1@f&HQl
check timing 0 b83luFyE!vft&1/f82CXg.RwyzcZkn64gFIPui*RDzqbJ48nFr?-yaET41tmzohuQi/44r1NEyexrI41bsTON!/17KJ/%mHhipeA+s70uF&HXcvOIGFB?
check grabber 0 A
check race 0 z
check prop:0 0 @oQLca1;bHh73py$Q@o$cjzQdC+d&T?GiO$1PkEICk+!jrEuWy1B;*gR$vdraPOBMtdtDB@zhNLCkX&Y-RcBbsESufr%nsN?rZiQCewPHc%bEhpQISiN1Rwx
check prop:0 191 cq.cBYSNLKoTFEouN1gYacAFUYICFDbPbDHQnRLQlsh;OV/cif*NAPLf.LGmvJ+/tDCdNvBKphV-q!@bg;y-qOnvZmAYcYf+%WX+xq@YRAmu+1qPoM.bTV;K
check prop:0 311 n&LAPWkYnOjxr$UxWfk@JQT*UtKu*SqrcEHI&TveAav1$TEyLJ/M$gcWwMYpMS1vMSaJaMQHl/tn&cozDtmD!KnlvmjLPa@/BWdORO;JaQV.Qml;l1EL*s*t
check prop:0 431 ZP/w-mTC&FmPrjhU?qctjn&PxIvlUnBsEu;IdHxITcnFE/yNcTWeKcqxw&xsT.La%GDtmImHGuZuk.ruQkofIcq!Avcaxqh*?xl!WmOiIQkgsncSUqFQjdob
check prop:0 551 k&JFegcOASM@UL.x/+eXaZRopyjqTEHJu!QcW?Rkd;yMR+Gxa/
end 77c67b8010654c56
