pogo-replay 2
recording rules=2 ticks=1085 finish=1085 carrots=0 facing=0 marks=autopilot
identity name=trial_throw map=1a256660a66b35b3 tuning=1b33dbbd1ffb509e inputs=e174674b26967b56 ode=bb85c73917633a6b seal=c4273fd8d2bbc8e7
rules 2
level trial_throw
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

1 grab plant move=0.35,0.95 yaw=26.57 pitch=-9.44
3 plant move=0.35,0.95
8 plant move=0.35,0.95 yaw=27 pitch=0
1 charge plant move=0.35,0.95
1 move=0.35,0.95
4 move=0.1,1 yaw=11
32 move=0,1 yaw=7
8 move=-0.1,1
4 move=-0.05,1 yaw=8
4 move=-0.1,1
9 move=-0.05,1 yaw=9
6 charge move=-0.05,1
1 move=1,-0.15
2 charge move=0.8,-0.6 yaw=353
1 charge throw move=0.75,0.7 yaw=275.15 pitch=10.78
1 charge move=0.75,0.7
4 charge move=0.95,0.35 yaw=291 pitch=0
4 charge move=0.5,0.5 yaw=301
4 charge move=0.15,0.85 yaw=299
4 charge move=0.05,0.95
4 charge move=0.05,0.95 yaw=298
12 charge move=0,1
4 charge move=-0.05,0.95
1 charge move=0,1
1 charge stomp move=0,1
4 charge move=0,1
1 charge move=-0.95,0.35
3 charge move=-0.95,0.4
1 move=-0.95,0.4
4 charge move=-0.75,0.45 yaw=314
4 charge move=-0.6,0.7 yaw=330
4 charge move=-0.35,0.85 yaw=346
4 charge move=-0.1,0.95 yaw=2
12 charge move=0,1 yaw=6
4 charge move=-0.4,0.6
4 charge move=-0.2,0.8 yaw=7
4 charge move=-0.1,0.9 yaw=8
4 charge move=-0.05,0.95
28 charge move=0,1
4 charge move=-0.05,1
40 charge move=0,1
2 charge move=-0.05,0.95
1 move=0.1,1
4 move=0,-1 yaw=5
4 move=0,-0.45
4 move=0,-0.15
124 move=0,0.05
4 move=0,-0.05
1 move=0,0.05 yaw=351.76 pitch=-57.68
1 grab move=0,0.05 yaw=351.22 pitch=-58.1
2 move=0,0.05
4 move=0,0.05 yaw=5 pitch=-42
3 move=0,0.05 pitch=-26
1 charge move=0,0.05
4 charge move=-0.05,-0.05 pitch=-10
4 charge move=0,0.05 pitch=0
4 charge move=-1,0.1
1 move=-0.4,0.9 yaw=8
4 charge move=-1,0.1 yaw=20
4 charge move=-1,0.1 yaw=24
4 charge move=-1,0.1 yaw=27
1 charge stomp move=-1,0.1 yaw=30
3 charge move=-1,0.1
2 charge move=-0.3,0.95
1 move=0.8,0.6
4 move=0.5,0.8 yaw=14
4 move=0.35,0.95 yaw=358
1 throw move=-0.35,0.95 yaw=316.21 pitch=80.17
3 move=-0.35,0.95
4 move=-0.1,1 yaw=332 pitch=64
4 move=0,1 yaw=337 pitch=48
4 move=0,1 pitch=32
4 move=0,1 pitch=16
4 move=-0.05,1 pitch=0
16 move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=341
4 charge move=-0.8,0.6 yaw=357
4 charge move=-0.6,0.8 yaw=13
4 charge move=-0.35,0.95 yaw=29
4 charge move=-0.05,1 yaw=45
15 charge move=0,1 yaw=50
1 move=-0.4,0.9
4 move=-0.15,0.85 yaw=66
4 move=-0.05,0.95 yaw=67
35 move=0,0.95
13 charge move=0,0.95
4 charge move=-0.05,0.95
28 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=64
4 charge move=1,0.1 yaw=61
4 charge move=1,0.1 yaw=58
4 charge move=1,0.1 yaw=55
1 move=-0.35,0.95 yaw=53
4 move=-0.1,0 yaw=64
72 move=0,0.05
4 move=-0.05,-0.05
24 move=0,0.05
4 move=-0.05,0
7 move=0,0.05
1 move=-0.05,0.05 yaw=17.13 pitch=-33.16
1 move=-0.05,-0.05 yaw=16 pitch=-32.84
1 grab move=-0.05,-0.05 yaw=14.82 pitch=-32.49
2 move=-0.05,-0.05
4 move=-0.05,0.05 yaw=31 pitch=-16
4 move=0,0.05 yaw=47 pitch=0
4 move=-0.05,0.05 yaw=63
3 move=-1,0.1 yaw=65
1 charge move=-1,0.1
1 move=1,0.05
4 charge move=-0.3,-0.95 yaw=49
4 charge move=0,-1 yaw=33
2 charge move=0.2,-1 yaw=22
1 charge throw move=0.9,-0.4 yaw=326.47 pitch=19.36
1 charge move=0.9,-0.4
4 charge move=0.8,-0.6 yaw=342 pitch=3
4 charge move=0.6,-0.8 yaw=358 pitch=0
4 charge move=0.45,-0.9 yaw=14
4 charge move=0.25,-0.35 yaw=17
4 charge move=0.15,-0.1 yaw=15
4 charge move=0.1,0 yaw=14
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=13
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=12
4 charge move=-1,0.2
1 move=-1,-0.2
4 charge move=-0.55,-0.85 yaw=28
4 charge move=-0.7,-0.7 yaw=44
4 charge move=-0.65,0.45 yaw=60
4 charge move=-0.45,0.7 yaw=76
4 charge move=-0.15,0.9 yaw=92
4 charge move=-0.05,0.95 yaw=97
4 charge move=-0.05,0.95 yaw=98
96 charge move=0,1
8 charge move=-0.05,0.95
8 charge move=0,-1
1 move=0.05,1
4 charge move=0.05,0.95 yaw=96
64 charge move=0,1
4 charge move=0,0.95
4 charge move=0.05,0.95
12 charge move=0,1
4 charge move=0.05,0.95
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=98
4 charge move=-1,0.1 yaw=101
1 charge move=-1,0.1 yaw=103

entity mover:0 diamond_stone
entity mover:1 clover_stone
entity mover:2 ring_stone
entity mover:3 mover1
entity prop:0 diamond
entity prop:1 clover
entity prop:2 ring
event 1 grab prop:0
event 1 mover_started mover:3
event 1 plant
event 14 bounce power meter=0.01
event 82 bounce power meter=0.06 combo=1
event 85 throw prop:0
event 124 stomp
event 126 trigger_on trigger:0
event 127 mover_started mover:0
event 129 slam
event 129 bounce default
event 133 post_coyote_bounce power meter=0.52 released=4 combo=2
event 186 mover_arrived mover:0
event 252 bounce power meter=1 combo=3
event 300 mover_arrived mover:3
event 301 mover_started mover:3
event 394 grab prop:1
event 417 bounce power meter=0.14 combo=3
event 430 stomp
event 436 slam
event 436 bounce power meter=0.19 combo=3
event 445 throw prop:1
event 513 trigger_on trigger:1
event 514 mover_started mover:1
event 524 bounce power meter=0.41 combo=3
event 573 mover_arrived mover:1
event 600 mover_arrived mover:3
event 601 mover_started mover:3
event 633 bounce power meter=0.68 combo=3
event 751 grab prop:2
event 770 bounce power meter=0.01 combo=3
event 781 throw prop:2
event 836 trigger_on trigger:2
event 837 mover_started mover:2
event 839 bounce power meter=0.71 combo=3
event 896 mover_arrived mover:2
event 900 mover_arrived mover:3
event 901 mover_started mover:3
event 980 bounce power meter=1 combo=3
event 1085 finish
pose rider position 0:-3,0,0 13:-3,0,0 23:-2.55,0.05,0.41 33:-2.1,0.1,0.68 43:-1.66,0.16,0.81 53:-1.21,0.21,0.81 64:-0.72,0.28,0.64
pose rider position 74:-0.27,0.35,0.34 82:0.08,0.4,0 93:0.42,-0.1,0.49 104:0.71,-0.63,0.8 115:0.99,-1.16,0.95 123:1.2,-1.55,0.95
pose rider position 128:1.2,-1.55,0.03 129:1.2,-1.55,0 132:1.33,-1.53,0.14 142:2.11,-1.46,0.88 151:2.82,-1.38,1.44 161:3.6,-1.3,1.92
pose rider position 171:4.38,-1.2,2.27 182:5.24,-1.08,2.49 193:6.1,-0.96,2.54 204:6.96,-0.83,2.42 214:7.74,-0.72,2.17 225:8.6,-0.6,1.73
pose rider position 235:9.38,-0.48,1.19 246:10.24,-0.36,0.43 251:10.63,-0.3,0.03 252:10.71,-0.29,0 262:11.59,-0.22,1.11
pose rider position 272:12.44,-0.14,2.08 282:13.29,-0.07,2.91 291:14.05,-0.01,3.54 301:14.9,0.07,4.11 311:15.75,0.14,4.54
pose rider position 322:16.68,0.22,4.85 332:17.53,0.29,4.99 343:18.46,0.37,4.98 354:19.4,0.45,4.8 364:20.25,0.52,4.49 374:21.1,0.59,4.04
pose rider position 384:21.94,0.67,3.46 394:22.79,0.74,2.73 404:23.64,0.81,1.87 414:24.48,0.89,0.87 416:24.65,0.91,0.65
pose rider position 417:24.73,0.92,0.63 428:25.55,1.31,1.17 429:25.62,1.35,1.21 435:25.62,1.35,0.11 436:25.62,1.35,0 446:26.29,1.07,0.54
pose rider position 456:26.96,0.79,0.93 466:27.63,0.51,1.19 476:28.31,0.23,1.31 487:29.05,-0.08,1.28 490:29.26,-0.15,1.24
pose rider position 494:29.36,-0.08,1.17 504:29.59,0.2,0.9 515:29.88,0.56,0.44 524:30.12,0.85,-0.04 535:30.48,1.67,0.71
pose rider position 546:30.83,2.5,1.29 556:31.16,3.25,1.67 566:31.48,4,1.92 577:31.83,4.83,2.03 588:32.18,5.66,1.97 599:32.53,6.49,1.74
pose rider position 609:32.85,7.24,1.39 620:33.24,8.05,0.84 630:33.68,8.74,0.2 633:33.83,8.93,0 643:34.22,9.74,0.88 652:34.58,10.47,1.56
pose rider position 663:35.01,11.36,2.23 674:35.44,12.24,2.73 685:35.87,13.13,3.07 696:36.31,14.02,3.23 706:36.7,14.83,3.24
pose rider position 716:37.09,15.63,3.1 725:37.44,16.36,2.87 736:37.87,17.25,2.42 746:38.26,18.05,1.87 756:38.65,18.86,1.18
pose rider position 766:39.03,19.67,0.36 770:39.18,19.99,0 780:39.84,20.27,0.41 790:40.35,20.46,0.68 800:40.74,20.57,0.81
pose rider position 810:41.11,20.66,0.81 821:41.52,20.76,0.64 831:41.9,20.84,0.34 839:42.19,20.93,0 848:42.13,21.74,0.82
pose rider position 858:42.02,22.64,1.6 868:41.9,23.54,2.24 879:41.77,24.53,2.78 889:41.65,25.43,3.13 900:41.51,26.41,3.35
pose rider position 910:41.39,27.31,3.4 919:41.28,28.12,3.34 930:41.14,29.11,3.1 940:41.01,30,2.74 950:40.89,30.9,2.24 961:40.75,31.89,1.53
pose rider position 972:40.61,32.88,0.65 979:40.53,33.44,0 980:40.52,33.52,0 990:40.41,34.49,1.11 1000:40.31,35.46,2.08
pose rider position 1010:40.2,36.43,2.91 1019:40.11,37.3,3.54 1029:40,38.27,4.11 1039:39.9,39.24,4.54 1050:39.78,40.3,4.85
pose rider position 1060:39.68,41.27,4.99 1071:39.57,42.34,4.98 1082:39.4,43.4,4.8 1085:39.34,43.68,4.72
pose rider meter 0:0 12:0 75:0 81:0.06 82:0 132:0.52 133:0 230:1 251:1 252:0 403:0 416:0.14 417:0 435:0.19 436:0 484:0
pose rider meter 523:0.41 524:0 567:0 632:0.68 633:0 768:0 829:0.61 838:0.71 839:0 936:1 979:1 980:0 1077:1
pose rider standing 0:0 1:1 13:1 14:0
pose mover:0 offset 0:0,0,0 126:0,0,0 186:0,0,7
pose mover:1 offset 0:0,0,0 513:0,0,0 573:0,0,7
pose mover:2 offset 0:0,0,0 836:0,0,0 896:0,0,7
pose mover:3 offset 0:0,0,0 300:2.55,-8.69,0 600:0,0,0 900:2.55,-8.69,0 1085:0.98,-3.33,0
pose trigger:0 on 0:0 125:0 126:1
pose trigger:1 on 0:0 512:0 513:1
pose trigger:2 on 0:0 835:0 836:1
pose prop:0 position 0:-0.5,1.25,0.94 4:-0.6,1.15,1 8:-0.87,1,1.12 13:-1.25,0.85,1.26 16:-1.27,0.76,1.45 20:-1.16,0.52,1.66
pose prop:0 position 24:-1,0.38,1.83 32:-0.66,0.32,2.06 42:-0.21,0.34,2.21 52:0.24,0.39,2.22 62:0.68,0.47,2.08 71:1.08,0.55,1.85
pose prop:0 position 81:1.52,0.63,1.45 82:1.57,0.64,1.4 84:1.64,0.53,1.5 94:2.1,-1.21,1.68 105:2.6,-3.13,1.71 116:3.1,-5.04,1.57
pose prop:0 position 125:3.51,-6.61,1.33 126:4,-8.5,0.81
pose prop:1 position 0:24.72,0.42,0.94 393:24.72,0.42,0.94 397:24.76,0.5,1.02 401:24.93,0.64,1.19 407:25.38,0.81,1.4 412:25.81,0.9,1.48
pose prop:1 position 417:26.22,1.01,1.4 421:26.48,1.29,1.89 426:26.79,1.7,2.34 430:27.04,1.99,2.58 434:26.98,2.05,1.8 436:26.96,2.07,1.4
pose prop:1 position 440:27.27,1.88,1.63 444:27.6,1.53,1.84 454:28.44,1.09,3.08 465:29.36,0.6,4.28 475:30.19,0.16,5.22 484:30.95,-0.23,5.96
pose prop:1 position 495:31.87,-0.71,6.7 505:32.7,-1.15,7.23 512:33.29,-1.46,7.52 513:35.08,-2.4,7.81
pose prop:2 position 0:41.57,19.21,0.94 750:41.57,19.21,0.94 753:41.51,19.27,0.97 756:41.35,19.43,1.02 759:41.13,19.68,1.06
pose prop:2 position 763:40.88,20.15,1.08 768:40.58,20.79,0.98 770:40.49,21.03,0.9 773:40.55,21.18,1.22 776:40.67,21.25,1.48
pose prop:2 position 779:40.88,21.22,1.67 780:40.97,21.19,1.72 791:42.77,20.68,2.12 801:44.41,20.22,2.33 811:46.05,19.76,2.4
pose prop:2 position 821:47.69,19.3,2.34 832:49.49,18.79,2.11 835:49.98,18.65,2.01 836:52.39,18.5,1.31 900:52.94,16.64,1.31
pose prop:2 position 1085:51.37,22,1.31
pose prop:0 turn 0:1,0,0,0 15:1,0,0,-0.011 30:0.991,0,0,-0.135 72:0.987,0,0,-0.159 83:0.986,0,0,-0.168 116:0.838,0,0,-0.545
pose prop:0 turn 125:0.773,0,0,-0.635 126:1,0,0,0
pose prop:1 turn 0:0.906,0,0,0.423 396:0.906,0,0,0.423 413:0.86,0,0,0.511 424:0.809,0,0,0.588 437:0.753,0,0,0.658 466:0.953,0,0,0.302
pose prop:1 turn 493:0.996,0,0,-0.087 512:0.934,0,0,-0.356 513:0.906,0,0,0.423
pose prop:2 turn 0:0.643,0,0,0.766 753:0.643,0,0,0.766 762:0.515,0,0,0.857 770:0.375,0,0,0.927 777:0.417,0,0,0.909 802:0.758,0,0,0.652
pose prop:2 turn 826:0.958,0,0,0.288 835:0.991,0,0,0.135 836:0.643,0,0,0.766
pose prop:0 held 0:0 1:1 84:1 85:0
pose prop:1 held 0:0 393:0 394:1 444:1 445:0
pose prop:2 held 0:0 750:0 751:1 780:1 781:0
pose prop:0 pinned 0:0 125:0 126:1
pose prop:1 pinned 0:0 512:0 513:1
pose prop:2 pinned 0:0 835:0 836:1
pose rider stomping 0:0 123:0 124:1 128:1 129:0 429:0 430:1 435:1 436:0
check all 0 !px?$SLef!BFQyKnzHvKcpWSBLwMvhTpzgNsq!JTop;KrPkT$Pq?@t$UWAlbQY.tAxTAEHltXes/aC?cuG+NTebSrLY!BCErEBvLhTqMInhXrgWcJpxvkiu+
check all 40 Xvn*&FQ?tKm$FBpt-xnR*OjR;g&yt!hMUxhs?LZ@-T+@m-wS@Gl-NdLMX%tNRfwPG-xQQbHtSd.rZq?hx&Xtvwyo!yy*ftB@-ok!PU/$Airrvv;EStMGcCOL
check all 80 +;UmtuE.tmPj&lJS.Ni*v!mgFwOL%/ejDWuSjGiEJ$EBcmIoXu!hEkXRX+;igSMUNqTDqMIBfXzxW+IBaCLf/jGEVOu?%hqxZGieISQk+FKxfi.YtxfcwHHP
check all 120 KrXcYm-KPDarP-!%ntwA.%t!aFsHXALcLvjvmObVetSc?n.lzQyu;DG%$@zn-S/smG!&@WAC.KXHUr;.K-h.HqKTOZ-VdgYQPNZ@D+K%&%hzBSAc.mGXlyk+
check all 160 zjO*CtEqjRRJDIYvUz-$+UEf+ZTtBbhEdROXCAHA@Sv;dXTcX%waKCSmCkvG@mA/Z!BGFneqZxQurJjRDU?yRrhrGhsI&HjUon/DZC.-*S!McCHSfXSoph$B
check all 200 $;zIxJblVj/c-%X-rCTt@Fq&?zm?Yy$rJZNKYL$maymkhQgV?wUhjwTgVpS+%cE@Lu.$nMsCsLYTq+m*Dy*L;OhpiAJYSmz*cK?o!&HYTdoTwG+X*UqsjUq@
check all 240 Fk%ioa/e?Z-.&yoUMczrjvnobZVXjQUQ%YyBBfwXh!lB-ruT%C;fi/OtleNh%Y%xOhOQ-jmR!zXgPkp-GmWrjQOFCvfERe+mF&dWBclv;/pOkN-ZNh/pqaEQ
check all 280 k$jlCEM?R?E&KZB.KatVc!;yE%a*EdRoXPJC%TbyRBoFXWRVG*s/flQLjDcF%u?wP/XBJUvTchE+GiO;eOkH-;ge/hca-L.egDBk;vzqXz&xAPmTgVDvcw&+
check all 320 b*fB!?oNoH+Dk!Kbg/VXJPL$yJSXE&DipCkg/*O*A*ROqQTEnIHL+RKF@St;sALkWhWG&KgaRSMWaALd$dXlgb&PntaRLpF?LIuCmAuIV!+fbc$kgmQUCWjD
check all 360 @uJPmBrVo?MP@DoGqpYDnUZ&joXdE.FaunIzhPMj.@A;uQZBphbCQlAjKUb+@Pc!hzofpOHJnVMlH!iWhRDg%qZ?;iyHT$QFllRVrdRYiBtTQ.cPgQT.cULl
check all 400 +!+id;Ha*%if@MW*%hQJVl.drC!bqghRqaaQ?%mqSFQbpQCu&BnnNwdgA;fg+erBJe;DzXP.dCPRn/hAbfGrW??NTTm&Ey-lO&oFirQ;tmFfYf@EqOfyZebi
check all 440 GjaaTEzbvvEm&-ZF$btTJVSeeyPu&qM%miLplszzYAKuqDBykMsFB+myFeV?u-*Jjp+Dv*+txPh-+yZSu-OoLBIxwHYpUg;UD*!XsdLya*BuK!Dx@tw-ILoX
check all 480 NTj?b-IXRhElQO&P%zSdU!VpCALQAnJaHJKb&;Bv-AmoAsTFbX@bzVPrKx&eKrgb$blDw&mjQoMeOrUwTr$nGLvfN+HZ$wjmclTyTrYli;;asa$WNRkDHeln
check all 520 gg*l+vlIUjv;EvfImU?rsX!/oZHWqeEyLf-RGMLTfcOGN+uqOaNXkBfhX@FV%bVdRbtFgq!V@GYIgC$.lYb&Zrmyj%?VqAnjyQs?HIFmPQlFkyOJOldwG%%?
check all 560 oI.-dIIqkQ@.GkUzkli!eXfoUuRMPp%a+mCelzBaarT-V/q@;.R!MzufrQIoIDKiuSafeK/M&gERAXQClcN-Pevcjx&UP%+zAMgCL$pYka!ikiTTOIeFhkVf
check all 600 hb-aFotR%unLKye+.;Sa?gwNqIPzLYCQMKn;!+JkHOcNw%pcK-@q!JVYhKmTOnOFDYGK&kL+UErux;wFOtHLCpSbPaRzCJ*.mVl-!mDr.yFomQJboMN.&h;b
check all 640 suU@;*PlKWCaK/+@$c&vhN.+jl;aXjzeo.XuJ%.&%JAUH!@jgo.uK.sviqr-yYVvBTEpQqaMuj/&MEkV@SDmG-/RMqkZLyF@$cuNJu&ErYQ?NF?pAQ%pUNs%
check all 680 TiBawBBBBLdG!Rgsy;JHnoRX&fSxsrg;XOacrHOyxnMXzxY/LWdHPO-hhmwLpZ*+eItvqOLoU*Rac-sj*;KYfsRBsgCX?qPIQ+IY;zMdorfu+R$KRzRakkNw
check all 720 *usVte@MSPZE-l/zsx@JSlQeBl&Gz-nNdTLgCNKgUDNzQ.lQHZurAGwrYzbBRhMd/UELXL%lrvTO;vFlZ$Wafi?xlP!eCuu&LmOXEaK/eKBtQCyLtIWVFyPJ
check all 760 Y/Wqxfy*zse%EmVu%!pHOqkfkPR%mVIpNzSMX;QzYLZvElLd&PptuWsg!U!Az+de?amfCAmWQoFodLLVi@-OKHBzDOfQvtul%D!@pD!hrFRSEei+MFde*!xz
check all 800 GpBBvCO;noC-VPkUjbSOtmPPF*?!jIDC%iR.dyZYfNVMqID;QzZMmB!xbXKuyoMiEJuAzckWfxAHNIuiUjjnvKleFnoT/ZKPQ!t/YgBJIZD+$NRi&!YCvTRU
check all 840 VSPUEGlcLbm$per;PRZVyTlbFKba?oITiMPK$y.cO-i;WbWRbP.pdywXpfe?H+xD*rG%.oQlBZyZKKk$nWnJuvjaQqhgyzC*ZAuiyAvi&yS$uNb%xGgj+.xs
check all 880 AtsQqnTvdk*r+XbvCLK;qhl&ruH!VS!XBeGuKL!OUmXxMG;QIlUcVnmnPvhDgT%beVnh!A%By@aNhNz-O&p!GVtQPraVipbCj!*NZbroAfLyHLQ&kHdwkupM
check all 920 TUuVp*y*RGPQDm?CM;QsjLRyjCBYt-CH!-tZDved.&IYnPQ-GOIC%U?epitzjCKBs%uICl+GqNO+aLaZJjISCCX+izG$jTcYFOz*AY?/Rqvq%HbmpGH$cHXZ
check all 960 A.ku*r/bG!mAtnA/*Tv.QWKeDv$$zZ?spa.cxr?ghQ!@?x!%emgpIdqNJXXMsHSZrqnXZBG&/euz-qmy$hjjOvPbbKSoFu?eTeuEAknGuECieuNwlmL;qHjL
check all 1000 BKefoVZRUsCOqdpIcVS+xtfKdPYH%ktn*fukazbv%bfmmY&KiZ/lsc./-sLUR$f%X+a;ehG/jy@yqNsh$usB*N.iETYb*zijHq%!&ghk@mZ!mMRtfAvXJA?*
check all 1040 q&DL&LK+qHzhcyZAqks.lrRkYpZLXyiZ&TOoJwss&Sg;aVsh%aUIbLsGqfT%rWoHjJ@n*rM*pyLoOU-w;.nBn-ntoY!P/xciR%s%FWYcve%IfyO-dnYN%t*i
check all 1080 c&-pgxvITiPuoCDYXy
check input 0 qt@2b7Ubm35R7C3b3E8.G4YhqN.P3f3p3K3.3D11I3DUD3Y$2+c&2X3E3Y3q11*3+3F3l3J27*3J39l1&G3c3$3F123Q3aEK1!3B2ix3T3U3+rb2P3*3Ek2Q
check input 436 V$3c3je2n3J3f3X3D3%15?H2p3r3*3f3t3d14P@3m3R34j@11d3T27!3k3%3X3d3Ma3M71H3M23v3M6CSu;1f7-3T2AeGe2!3R1YNa3r3I3m3f3p3D3f3H3f
check input 823 m3H3k3y4JL2Z3p3F3X3z3t3M95t7D7Z?B2e63J3B3e11B3;3+3f3F
check rider 0 qC12pI&cyc%OGmj1B;CqucYzhoKaiEGu$Ye$yiwkBX.Q$@ZEFvM*.eydYC.t/jfL%$UMTVp;be1XySynsLWIKalDb$*.uk?R1vhj!Jj&qyX.-sb.Tt$DSfVd
check rider 130 vpyj$AIMgZ%MYO-aoH+?gpMTtupI/SGmL-FgsEvUzML.brPMR;fPQd-WMGlhUW+@WXJwcWCVXkHMxYyKbf+wiWHcRApkiCOjGdDF!G.%P-QKHTH*nHQZFcSl
check rider 250 RGH$d%lY+BAUGdSAwD+wL-b$jVo$CEvDz!*!OEM1b&Raoe-TU%bES*pckv!g-qlJ$&PawBW$-jtbfIbAz-ZDPcP@Hbnbauzuiu/tguZYFiY1!bna&qW1wCz@
check rider 370 cJXp.+JVmEt?wVDSzClQv-tAfV+aqhVivWAc+*AdeH&FMWh*SQ-PZw-pE?%K$vbz$zeKcrfZQb.&V&.c+@p.OMHxTyvmC@vF.JCmz.QYWGRIUlZNzYoXUas;
check rider 490 z&W/WvpTsqQM+QP$fJb%VoRk?+h*?NzS?PTZtuwOD*IDVL.-s1cM/ykhSwXMxFKOfhOVyQ+U!egBTlziUeF%MQRE.ac1N;O&1*YegICw$ORCBAur%p+uc/ms
check rider 610 *nj+FAs;G$vBpAlB+sHPBvxuJvo/ms;VZorBrRw%m/QtL-heowWGFcOphfHSDQ-sybetJ%spAcCa?KSOD$tUbnzAj@dq-g/AuqLYg%$Ke-obfOfCTky/*r1@
check rider 730 Fnpz$UfgYZX1IWezyseVzme+h.FLJyk!sufKj.aivtF*@FCRCkO%l?qr1&zhY@zc*iov%DxXLBu!KW.XRiEFluA*TvAYZeiMY%tXSj.voVIvYKnk$sDVBnPS
check rider 850 qa1GmE*cZW?W-trHxwSKv.PUN%y/+CVbO+bS$AD;AxVUx1kbF%hns*SGxuNx/ZX&%nmBXy&umPedOodNG?MGF$+jQJGViAcRu+k@pl@ZeCF?JSFzgGfk;IwY
check rider 970 hFi&R1&dVHtSq;eQDTBhMRT1th/ygA$kz+h*jtyjhbaPv&sb-Z&ozyHSCgecQd1kBExsjXt?OzJV!d&LDhPuLgZ+ys*wRqHyqoUPKrz.QKOgKBOuMBVZ
check timing 0 bw11xw61HhuwazQ?gG/dsN/pYt&v*xkbIbkWXevpqKtZ$%qRLT!o!.?e/YARH%&cTeuZsvq?IbgrwTVIt/hi1HbdYra@sgb%eYIXq!WIcZOhkC-?%DgCg/YI
check timing 188 taLf1&cyUlZSD+-skg.vyA!nG@&xXENf+y?R1hGLGT22B151HXLTUI.l!KDkG+$*kb.Apub;-Ng1dPinO48K$e1d!QH/Fx/WViZE-KackbvwS$fqbaDnUdPc
check timing 522 bwn43/hwJdD!X@yvrnzrbcMP%wd.pInCyXPzJnG1pO+XixTP!ABfrZ$vmu*+y$Cy?/vu*Rp135yce.QdOCX;AxTcVd%sX+W!DaQvnji.yLqgk1u*kK-1JiNE
check timing 815 lTJNg;tfFAm/ezcf+iUo.LMvtkTt+rvz*IXnS&xzA;zLBFxvg1nZ$.V$wnaS@rtiA1;Dgi;ix+fOwILtO%aSHW/rkWyHZ-vRx%f$NxQd&CceB.YLCPO-qiEC
check timing 935 J44iPajdRWCaMraxSBF$SZkHRgmb/HbUcSRwPLQ1R?-/liRy$@FOeJRQaApYTDtmxFyIaU*XaLbChGBoj&%k1wWu.U$TIqo-o*+z
check grabber 0 AS3a8OyWfSCf1xmEM;A1oASpDX/XyX*UXuL!I&nYeNaF+DHYy%nKW&G-ylE.vuoJcAoKXwJ?yOGFA308;gpRnhHOxDcgGLzdow?OAYFI$-R&LGaB/-@ROLaL
check grabber 437 NUBNJRhIA305$TgCyt1IdFvIyQgXIq*mlgTiLZGnPEA
check race 0 mc80J46a287m18Q87$245@68/245+
check mover:0 0 F126K58GH
check mover:1 0 F513K58GH
check mover:2 0 F836K58GH
check mover:3 0 FK298GC298GK298GC
check trigger:0 0 u125T
check trigger:1 0 $512o
check trigger:2 0 f835O
check prop:0 0 l@IQ.POTnJDevTsWXW!1sT!aCcDJVTYNUOLpcjMtAu1qteyEoqrPzeN/BsuHDSIs!yoQh&EIpXHfXp1RjwO&/ONj-YRz!H.mZQ/WN@thXiA@exCxGixDPCDq
check prop:0 120 yBSYq@n
check prop:1 0 d-jz!K$BQ-j383U*IT!uiG$ChD+TByH%umucYKa!pPMjWwCQzJUX/Z!D&VcH/UB!.cStK.ogDRxO+x!q-?T*F*Ohq+1Bao@rxY&gA$O1TOgitiXN-xpin@YL
check prop:1 500 bKYf/zmUp?DFD;
check prop:2 0 IZKoKtX$azu740HjNiZDw?puiQ&t./efjH@JY.Hbh/IMuKgE+al1gAVORs1wnBfXen.qvip*RBECEqT-&UxZWXui!sXSBoKhzTh/nTiy!gmgL!mdYshj&E/.
check prop:2 857 KF@UNL1SIJqWautjG!PtWvD!jH-jH;1mKnw+QCPWd.GCBaKPJMQ;xRZqnkXDEh/IOsDK%qIu;yh+FT&d%okX;r!$CQwc$CnxhbnjO!wx%lGw+jQeDe-1jHZI
check prop:2 977 XnpFfVKfJvK?d@kiWl-f*XBzOE.cg$vzSBVoPn&Q*nYxKClpM.O;GTnHg$FBrW@zc@qr*l+@&A&FvMBgJHlKJG&IHXUPJUhij$*Elt?rzHLc!
end 5aab0f4aab12015b
