pogo-replay 2
recording rules=2 ticks=1038 finish=1038 carrots=0 facing=0 marks=autopilot
identity name=trial_throw map=1a256660a66b35b3 tuning=1b33dbbd1ffb509e inputs=3af70e37cfa666b3 ode=bb85c73917633a6b seal=cdeaecd94a07ee76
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
8 move=-0.05,1 yaw=9
7 charge move=-0.05,1
1 move=0.9,0.45
4 charge move=-0.3,-0.95 yaw=353
4 charge move=0,-1 yaw=337
4 charge move=0.1,-1 yaw=332
4 charge move=0.15,-1 yaw=331
4 charge move=0.2,-1 yaw=330
4 charge move=0.2,-0.75 yaw=328
4 charge move=0.15,-0.2 yaw=324
2 charge move=0.1,-0.05 yaw=322
1 charge throw move=0.1,0.05 yaw=281.69 pitch=5.92
1 charge move=0.1,0.05
4 charge move=0,0.05 yaw=298 pitch=0
4 charge move=0,0.05 yaw=314
4 charge move=0.05,-0.05 yaw=319
8 charge move=0,0.05 yaw=318
4 charge move=0.05,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
3 charge move=-0.7,0.7
1 move=-0.65,0.75
4 move=-0.4,0.75 yaw=334
4 move=-0.15,0.95 yaw=350
4 move=-0.05,0.95 yaw=355
80 move=0,1
8 charge move=0,1
4 charge move=-0.05,0.95
32 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
3 charge move=-0.05,1
1 move=-0.5,0.9
4 charge move=-0.85,0.15 yaw=10
4 charge move=-0.3,0.7 yaw=14
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9 yaw=15
12 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1 yaw=16
4 charge move=0.05,1
4 charge move=0,1
4 charge move=-0.7,0.35
4 charge move=-0.35,0.65 yaw=17
4 charge move=-0.2,0.8 yaw=18
4 charge move=-0.15,0.85 yaw=19
8 charge move=-0.05,0.95
6 charge move=0,1 yaw=20
1 charge grab move=-0.45,0.85 yaw=353.05 pitch=-40.19
1 charge move=-0.45,0.85
4 charge move=-0.2,0.95 yaw=9 pitch=-24
4 charge move=0,1 yaw=20 pitch=-8
22 charge move=0,1 pitch=0
1 move=0.85,0.55
2 move=-0.3,0.65 yaw=4
2 charge move=-0.3,0.65
3 charge move=-0.25,0.75 yaw=350
1 charge throw move=-0.5,-0.65 yaw=226.06 pitch=76.74
4 charge move=-0.75,-0.4 yaw=242 pitch=61
4 charge move=-0.9,-0.15 yaw=258 pitch=45
4 charge move=-0.9,0.1 yaw=274 pitch=29
4 charge move=-0.85,0.4 yaw=290 pitch=13
4 charge move=-0.7,0.65 yaw=306 pitch=0
4 charge move=-0.5,0.8 yaw=322
4 charge move=-0.25,0.95 yaw=338
8 charge move=-0.05,0.95 yaw=352
1 charge move=-0.1,0.9
1 charge stomp move=-0.1,0.9
2 charge move=-0.1,0.9
18 charge move=-0.05,1
1 move=-0.9,0.45
4 move=-0.75,0.65 yaw=8
4 move=-0.55,0.85 yaw=24
4 move=-0.25,0.95 yaw=40
40 move=0,1 yaw=56
4 move=0.05,1
24 move=0,1
4 move=0.05,1
24 move=0,1
4 move=0.05,1
4 move=0,1
16 charge move=0,1
4 charge move=0.05,1
6 charge move=0,1
1 move=0.2,1
4 move=0.6,0.4 yaw=50
4 move=0.2,0.8 yaw=48
4 move=0.1,0.9 yaw=47
12 move=0.05,0.95
12 move=0,1
4 move=0.05,1
20 move=0,1 yaw=46
4 move=0.2,0.8
3 move=0.1,0.9
1 move=0.4,0.8 yaw=64.42 pitch=-26.34
1 grab move=0.35,0.85 yaw=64.88 pitch=-26.51
3 move=0.35,0.85
4 move=0.1,0.95 yaw=49 pitch=-11
8 move=0,0.95 yaw=45 pitch=0
8 move=0,1
3 charge move=0,1
1 move=-0.35,0.95
4 move=-0.05,1 yaw=55
4 move=-1,0.1
1 move=-1,0.1 yaw=58
1 throw move=0,-1 yaw=322.52 pitch=16.77
2 move=0,-1
4 move=-0.25,-1 yaw=339 pitch=1
4 move=-0.45,-0.9 yaw=355 pitch=0
4 move=-0.65,-0.75 yaw=11
4 move=-0.8,-0.6 yaw=27
4 move=-0.9,-0.4 yaw=43
4 move=-1,-0.2 yaw=59
4 move=-1,0.05 yaw=75
4 move=-1,0.1 yaw=81
4 move=-1,0.1 yaw=84
4 move=-1,0.1 yaw=86
3 move=-1,0.1 yaw=89
1 charge move=-1,0.1
4 charge move=-0.5,0.5 yaw=92
4 charge move=-0.3,0.7 yaw=94
4 charge move=-0.15,0.85
3 charge move=-0.05,0.9 yaw=95
1 move=-0.1,1
4 charge move=-0.1,0.9 yaw=98
4 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
14 charge move=0,1 yaw=99
1 move=0,1
120 charge move=0,1
4 charge move=0.05,0.95
8 charge move=0,1
4 charge move=0.05,0.95
4 charge move=-1,0.1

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
event 82 bounce power meter=0.07 combo=1
event 113 throw prop:0
event 154 trigger_on trigger:0
event 155 mover_started mover:0
event 158 bounce power meter=0.78 combo=2
event 214 mover_arrived mover:0
event 300 mover_arrived mover:3
event 301 mover_started mover:3
event 306 bounce power meter=0.57 combo=3
event 401 grab prop:1
event 433 bounce power meter=1 combo=3
event 441 throw prop:1
event 479 stomp
event 500 slam
event 500 bounce power meter=0.67 combo=3
event 532 trigger_on trigger:1
event 533 mover_started mover:1
event 592 mover_arrived mover:1
event 600 mover_arrived mover:3
event 601 mover_started mover:3
event 643 bounce power meter=0.27 combo=3
event 712 grab prop:2
event 739 bounce power meter=0.03 combo=3
event 749 throw prop:2
event 796 trigger_on trigger:2
event 797 mover_started mover:2
event 811 bounce power meter=0.17 combo=3
event 856 mover_arrived mover:2
event 898 bounce power meter=0.9 combo=3
event 900 mover_arrived mover:3
event 901 mover_started mover:3
event 1038 finish
pose rider position 0:-3,0,0 13:-3,0,0 23:-2.55,0.05,0.41 33:-2.1,0.1,0.68 43:-1.66,0.16,0.81 53:-1.21,0.21,0.81 64:-0.72,0.28,0.64
pose rider position 74:-0.27,0.35,0.34 82:0.08,0.4,0 91:0.44,0.22,0.42 101:0.68,0.08,0.74 110:0.8,0,0.92 121:0.91,-0.09,0.99
pose rider position 132:1.02,-0.19,0.88 142:1.11,-0.28,0.64 152:1.21,-0.36,0.26 157:1.26,-0.4,0.02 158:1.28,-0.41,0 168:2.13,-0.49,0.96
pose rider position 179:3.06,-0.57,1.85 190:4,-0.65,2.57 201:4.93,-0.74,3.12 212:5.87,-0.82,3.51 222:6.72,-0.89,3.71 232:7.57,-0.96,3.78
pose rider position 243:8.5,-1.05,3.69 254:9.44,-1.13,3.43 265:10.37,-1.21,3.01 275:11.22,-1.28,2.47 284:11.99,-1.35,1.88
pose rider position 294:12.84,-1.42,1.08 305:13.78,-1.5,0.05 306:13.86,-1.5,0 316:14.71,-1.3,0.81 327:15.63,-1.05,1.54 338:16.55,-0.8,2.1
pose rider position 349:17.47,-0.54,2.49 360:18.4,-0.28,2.71 371:19.32,-0.03,2.77 381:20.15,0.24,2.67 391:20.97,0.53,2.44
pose rider position 402:21.87,0.85,2.02 413:22.77,1.17,1.43 424:23.67,1.49,0.68 432:24.32,1.73,0.02 433:24.41,1.75,0 443:25.37,1.59,1.11
pose rider position 453:26.33,1.45,2.08 463:27.3,1.31,2.91 472:28.17,1.19,3.54 478:28.75,1.11,3.9 499:28.75,1.11,0.05 500:28.75,1.11,0
pose rider position 510:29.25,1.85,0.92 521:29.81,2.66,1.77 532:30.37,3.48,2.45 542:30.87,4.22,2.92 552:31.38,4.96,3.26
pose rider position 562:31.88,5.69,3.45 572:32.39,6.43,3.51 582:32.89,7.17,3.43 593:33.45,7.99,3.18 604:34,8.8,2.76 615:34.56,9.61,2.17
pose rider position 625:35.07,10.35,1.49 635:35.57,11.09,0.67 642:35.93,11.61,0.02 643:35.98,11.68,0 653:36.57,12.33,0.6
pose rider position 664:37.23,13.03,1.09 674:37.83,13.67,1.39 684:38.43,14.3,1.55 694:39.04,14.94,1.58 704:39.64,15.57,1.46
pose rider position 714:40.25,16.2,1.21 725:40.93,16.88,0.77 735:41.55,17.51,0.22 738:41.73,17.69,0.03 739:41.79,17.76,0
pose rider position 749:42.25,18.46,0.43 759:42.62,19.21,0.71 769:42.9,20,0.86 780:43.09,20.9,0.86 790:43.16,21.73,0.71
pose rider position 800:43.13,22.57,0.43 810:43.07,23.4,0.01 811:43.06,23.49,0 821:42.94,24.3,0.52 831:42.82,25.11,0.9 840:42.71,25.84,1.13
pose rider position 851:42.58,26.73,1.25 861:42.46,27.54,1.21 871:42.34,28.35,1.04 882:42.21,29.24,0.69 892:42.09,30.05,0.22
pose rider position 897:42.03,30.46,-0.07 898:42.03,30.52,-0.06 908:41.88,31.46,0.98 919:41.72,32.5,1.96 930:41.56,33.53,2.77
pose rider position 940:41.41,34.47,3.36 950:41.26,35.41,3.81 959:41.13,36.26,4.1 969:40.98,37.2,4.29 979:40.84,38.14,4.34
pose rider position 990:40.67,39.17,4.23 1001:40.51,40.21,3.96 1011:40.36,41.15,3.56 1022:40.2,42.18,2.97 1032:40.05,43.12,2.28
pose rider position 1038:39.96,43.68,1.8
pose rider meter 0:0 12:0 74:0 81:0.07 82:0 157:0.78 158:0 250:0 305:0.57 306:0 403:1 432:1 433:0 494:0.61 499:0.67 500:0
pose rider meter 616:0 642:0.27 643:0 735:0 738:0.03 741:0 794:0 810:0.17 811:0 897:0.9 898:0 995:1
pose rider standing 0:0 1:1 13:1 14:0
pose mover:0 offset 0:0,0,0 154:0,0,0 214:0,0,7
pose mover:1 offset 0:0,0,0 532:0,0,0 592:0,0,7
pose mover:2 offset 0:0,0,0 796:0,0,0 856:0,0,7
pose mover:3 offset 0:0,0,0 300:2.55,-8.69,0 600:0,0,0 900:2.55,-8.69,0 1038:1.38,-4.69,0
pose trigger:0 on 0:0 153:0 154:1
pose trigger:1 on 0:0 531:0 532:1
pose trigger:2 on 0:0 795:0 796:1
pose prop:0 position 0:-0.5,1.25,0.94 4:-0.6,1.15,1 8:-0.87,1,1.12 13:-1.25,0.85,1.26 16:-1.27,0.76,1.45 20:-1.16,0.52,1.66
pose prop:0 position 24:-1,0.38,1.83 32:-0.66,0.32,2.06 42:-0.21,0.34,2.21 52:0.24,0.39,2.22 62:0.68,0.47,2.08 71:1.08,0.55,1.85
pose prop:0 position 81:1.52,0.63,1.45 82:1.57,0.64,1.4 86:1.75,0.44,1.6 90:1.86,0.1,1.78 95:1.92,-0.33,1.97 99:1.98,-0.57,2.09
pose prop:0 position 105:2.04,-0.72,2.24 112:2.04,-0.88,2.35 122:2.41,-2.26,2.41 132:2.78,-3.64,2.33 142:3.15,-5.02,2.12
pose prop:0 position 153:3.56,-6.54,1.72 154:4,-8.5,0.81
pose prop:1 position 0:24.72,0.42,0.94 400:24.72,0.42,0.94 404:24.67,0.52,1.02 407:24.67,0.71,1.16 413:24.8,1.19,1.53 418:24.97,1.52,1.7
pose prop:1 position 423:25.2,1.81,1.73 427:25.43,2.01,1.63 432:25.78,2.21,1.34 433:25.85,2.24,1.27 437:26.26,2.09,1.8 440:26.55,1.87,2.15
pose prop:1 position 450:27.3,1.49,3.38 461:28.12,1.08,4.56 471:28.87,0.71,5.49 481:29.62,0.33,6.28 491:30.37,-0.04,6.93
pose prop:1 position 500:31.05,-0.38,7.4 510:31.8,-0.76,7.79 520:32.55,-1.13,8.04 531:33.37,-1.55,8.15 532:35.08,-2.4,7.81
pose prop:2 position 0:41.57,19.21,0.94 711:41.57,19.21,0.94 714:41.58,19.15,0.99 717:41.64,19,1.11 722:41.89,18.77,1.34
pose prop:2 position 727:42.16,18.68,1.49 733:42.51,18.71,1.5 737:42.74,18.82,1.38 739:42.86,18.9,1.29 745:43.02,19.36,1.64
pose prop:2 position 748:43.11,19.6,1.77 758:44.55,19.54,2.08 769:46.14,19.48,2.26 780:47.73,19.41,2.27 790:49.18,19.35,2.13
pose prop:2 position 795:49.9,19.32,2.01 796:52.05,19.66,1.31 900:52.94,16.64,1.31 1038:51.76,20.64,1.31
pose prop:0 turn 0:1,0,0,0 15:1,0,0,-0.011 30:0.991,0,0,-0.135 72:0.987,0,0,-0.159 83:0.986,0,0,-0.168 99:0.919,0,0,-0.394
pose prop:0 turn 153:0.71,0,0,-0.704 154:1,0,0,0
pose prop:1 turn 0:0.906,0,0,0.423 402:0.906,0,0,0.423 417:0.818,0,0,0.575 434:0.797,0,0,0.603 461:0.978,0,0,0.209 485:0.982,0,0,-0.189
pose prop:1 turn 509:0.831,0,0,-0.557 531:0.575,0,0,-0.818 532:0.906,0,0,0.423
pose prop:2 turn 0:0.643,0,0,0.766 715:0.643,0,0,0.766 732:0.744,0,0,0.668 745:0.733,0,0,0.68 795:0.515,0,0,0.857 796:0.643,0,0,0.766
pose prop:0 held 0:0 1:1 112:1 113:0
pose prop:1 held 0:0 400:0 401:1 440:1 441:0
pose prop:2 held 0:0 711:0 712:1 748:1 749:0
pose prop:0 pinned 0:0 153:0 154:1
pose prop:1 pinned 0:0 531:0 532:1
pose prop:2 pinned 0:0 795:0 796:1
pose rider stomping 0:0 478:0 479:1 499:1 500:0
check all 0 !px?$SLef!BFQyKnzHvKcpWSBLwMvhTpzgNsq!JTop;KrPkT$Pq?@t$UWAlbQY.tAxTAEHltXes/aC?cuG+NTebSrLY!BCErEBvLhTqMInhXrgWcJpxvkiu+
check all 40 Xvn*&FQ?tKm$FBpt-xnR*OjR;g&yt!hMUxhs?LZ@-T+@m-wS@Gl-NdLMX%tNRfwPG-xQQbHtSd.rZq?hx&Xtvwyo!yy*ftB@-ok!PU/$A!xJI!Cf;F-%zxDT
check all 80 V*D&RFVQZUoQU&IypNQTEGT/n!dMxHBD&w+so%BwXhZJF*Hw;godBwudoF!KtPH-iBP%WHjwALZzbqwFHGsnLQ*@?XOwinLlvlujrD*nBbZWQRatLdNWVPCO
check all 120 qxRgjPrnBYoUtYdE;mO*d?hhuA/nO@-EOu?eGcis/SAfFTo.aaxtB*.oUYAYqf%J&TDjdeNp@yx+;jK.+I!T$Knwch*JCBjspLk.Rn+r+zFUFi/s?DseCc;K
check all 160 cVzGJL/fKoOKcrTOcqY.!*pyRu;PeK-L*r!rBRte;zsFM&.@nSlttGtYfyQZ//ol%Rby/wqzOVUImEHdXN&mx*lmReanU%lXH.Nx;*%eRdIevFKaZOkNu*VX
check all 200 lbebQaL.WgrF&oYWK/;xooXGqu/OLKZJ+-H-tOHdyaWf/Jj.D!L-IiVjUI--gi+zDomVB*;//DxwcuDoPRqNwVp*pZ/fcKa.eTotMIrGIW.CNST-jC.ZUhvx
check all 240 Qwh*bsbfaH/n@DtaSBRcETKoTwvM+!;Uh@ZtZHF+aVQpqpRkW/D/Lu/?+DVOzF/BPmjzsN/uNHw.D!/BurHkEOK+AcrCuEuHQVYV/yZx/MJwsd?UvkPXCoFP
check all 280 pHunhw&pWcGR*rbpoZ?nId$QWUMwUjMyWZFUM.JUvtbsMHpniZNxAOUCvatj;%LOvdgDa-wiwXjnD.UUAr*ubAWKxSTjECM+wAXQ!wtYrvIQ-KifLEk@DpEh
check all 320 TTIsPw!mET@N-m+!q+W+fxWGOoaoF.IbbZCeLgD&XVIDrbn&gjM%xEjyGlIsvKVGe.lJ?jOR/$pdHGpoBHxDmuytL$$hPl!lTNWLqGuZL%Nii%P!yIdGaHeb
check all 360 BAb;Gb*hNhI;*CRQYDNyGAasNWNoYERIMv-mVxZGMAksP!IkdZQd.nC?H!gGLUeJ-IBFdG@@/zSFElgucIZiyBTeVR&voykOuo?gCjrNlaieD$lASxLfBnfb
check all 400 &jbCxFMMOVBc!+w;WHeKu+AE.jw!qt@x+-+x*xXbvOZLrXlhlWfuwhqVRB%WH*EJqskrdkZ.*B;$FS.$OFXpgHLE.?M%GSuVNBaZPsOisju;LoJ?E.@QPk*N
check all 440 quE&cUzHkKxVeE;UTCCFOrI%cimB$;-CwI&NWpCOr@izYmAZ%qzs-lyt/Am@V;fTrPpifbFKw$ZXCW&dz?;D;HJ!*AiaYQdgu$@jlH&LlVu&nW!&*Zs/EYKp
check all 480 HPCZWboN/rgzr-MSHYwEjamLR.!YXZnLABsfURZLmCJdDkuwbN+bhRQUlfmlTTYcIP&RA+QD?x;v.$Lgob?RH*Jd*wFDTLvvrysq@AqV&!jcbx;cNbaPe+Lz
check all 520 EFtS?;%OvavCEKWAqCKmfiX.--w;AXfabIMDRizmCLnPegd@eWlLZu$x*Lf+nEUdqd!TcRpnq!lASlhYXIZSiPjumKrjIn/?ExfpFCiUT$VEe$ntNDGPBU/G
check all 560 o.WIoTuwnmSTrIpUXxMTEk$lmVXD/uyQUmg/iy?MSC?HIKnPqZpoEr&EOzz-O@o;Dk$;@;pngMzgYyzNXhxin;fqxuFPA/VGiShgHisKcuaElYvSD/JbRD;r
check all 600 sWL@uTe/lUow.yiVjvuNkwvRX&Yr@.B@DKhdPgACQHal?MfWiqWMUHGSKyW?wRCx@LFjGsCsAkEZcho/%kXQ@%JyCn.zwzbGlj$sYe.%Ca.bGsgEK&WKgVAb
check all 640 M.UbAop%mERQp@eD$tZKaQS-uNcE$hTDdq&iNZqs%FPSb%UALzmu?NgJ;OX-TlXDzeyZWJPcOn.amd+CEguVwt%eb*wJCk$ZxkQG!RhfnbY-SdxoN%CL?Pk/
check all 680 Oj-MT;Is!pcu/OR&@acbb.nLGJkvfSx@hEZoTO+LVcMxO&t&gFiWTppg?r$/FahjCbUl@gKpeDvoWkT*uxA*KbK-YY+mbwow+DSZIiObV&mSKUwg$&Q.ZATl
check all 720 FuWOXvGIWjGy@gRhZkHer!sMSVNVSBIdlaQ%%IkSfKQt.mrLYMzI!wH&eIWfy@sxeXmWkFH.B//lUCj-r!BRPm+TK!+AsHTbjnUcww$nRD%&fMGDc.jEW@zb
check all 760 iXo.chBkZo?YAMpJs.sVAtb++Zd*YlCMfucmut*Vpv%Y!ZlytPdpLN*Y.ROpaEo;;QCzjnYij?YEkj/PNSSBsSq?oNIKPG;p%%oQYyo.sio@bvxrjTko*kvJ
check all 800 tup?bH-NJlabnMlrH-/mdb;l.WLAQa-D.cCRl;nG?bL.&*eaXumsk$%ABHmPuy-vBwLIHHFvPRZzX;DrDKzF-y?&IhUZi/Pcz&sCfXmir-CKdnRzKRlKx*aK
check all 840 u%%FQp-Ekl.K-toWZ*Ev/Wz$GSLmyvRFEMKS;CaEFpFrS+$.rkYJf%csyuHcrNPexD%Ukwwp.t@%R%vrjB+mFDBuWrh%;lu$WVn*hJC!TfF;k$S?p-P?aVhN
check all 880 sSdLXZ-BGy/IJqvvVjtplbVUJRJN@zDHEdwRoRpQWugXn-qC!mT;qnGRfBTfE@vrw.uyioWyGJIR/zc.$LZ%G$WQM$Cb..ZNvYHNDQApsC;Hc--OPnzDPhSz
check all 920 NGX/IfPrd;o*jGz/Zd;/Qz/?tBY.gMUN*eyxoH%aAW$LEpXUvmspmuvhyM;SU%.zaAADekl%gnCx%YY&gTTHf+FCBHhFGBUoaiwfmCODicnYun*cOe;vot$u
check all 960 RRFc-bYPXfkBKsMRyfKM$q@DwdhTc&juhn$/CzzZfqBhaOimXpLvN!@PE$$sNox*.!E+QsZ&B;vQWvG&FyhYgJICaS*QQti+ebDtCRDj/@;MvlOS&YmqPrcR
check all 1000 MXGJaTb-EFCWa%LcVGO*Sp$w.-U-uSy$DvIOs!ENOSnL+g*rvr;$WwKJ+/cANGWkn*UrvrT!ghItPMP.yr.sGbHb$$vwUafP&C+I&PqjtEDMhs&rH!nj-
check input 0 qt@2b7Ubm35R7C3b3E7.G5frm2H3N3l3p3Y3&3N1slU3m3@3N7.3N7r3N3?2ew3Q3K3t80k6D3k31D3k3$2eU;2&3.3/3u11k7f3O15G3O3I3%3O3m3x7J5S
check input 402 kq3U3J21*p1RrZ2nQ3&3s3q3X3S3*3T7XGX1%17Go3!3R3O39@3O23@3O23@3O3qV14$3V5U/3S3;3M23B3K19&3y2seW6O7X7Z$1sP3-3eyJ1*3U3j3m3h3l
check input 776 &3y3d3!3V2Hk7L3A2YIp2t3M11%3M19%3M19%3F13VZF118B3F7B3U
check rider 0 qC12pI&cyc%OGmj1B;CqucYzhoKaiEGu$Ye$yiwkBX.Q$@ZEFvM*.eydYC.t/jfL%$UMTVp;toOquk/Gp%AI%/CZRpC!E&Kr&Onhmy+ZjV%KZQAmV1KPel.l
check rider 130 @ajtZsXzy$mdq?@XN.EoJBsid1xUuK@YQnSFDwHt@RAhKPv*xTkEOm@qrNYiG-hkFBs/Qr?L.l?$eQfckd$yRkDdO-NHyA*!Kq?YKsk;KkPcWbet&nMAiUMV
check rider 250 s$1CTU?Hfh/V-!OK.xtlFn%IjMKiJbHCKWGtFj@ToSaICWYo.MqFwEPq1mopW/KLJlH-pJirbK/kOl1tegf.qLXAqO%T-n&CU+qPFIvxvOtkWsgK!psVoc%O
check rider 370 HFKm@EbHCpY;P*$SMjskebrQpAr$oXvWszT?*gAf+NVEMTdV@L&RztWwS*?a.!DHTFX;*1U!;$xFQSh-1xPW+E-c;P.*glIzBSyaznrnrXMkytC1.B?-JdEv
check rider 490 JeAkKOVBYOoTfGMzkKdkWu+dH-NP&.J.LmrIiKtZOjhBCiaCVC!bF%*cj+zFthWVb%;Hir%A*Zae$Dc*hsj1xF-.qeluUl%xwAxQ?XtrbPvnchX.yNX1qOTq
check rider 610 cnGwUoG1oWUYW/lVNXVXK;lhf;gYdHFX.TY.Gg-ShkJnToCh?UMsiMNIWT@rgC;YaGfdA/nBKjs$vunGZVPt?!C@*aiKlH1-B;LbBQwfDUf?ZhVAgL1XL?Z!
check rider 730 cO&wEMl.RB$PAoe;XRIELRBalgKWPexjaGKbvoph&xpLJSYo$RnvQWFBrNXG;eNirYaFCx*X/TvQCVmv*am$SUzRGv%z$wzySKvetOU+gUdhyY&aCOiNdTRg
check rider 850 ZIACBoN*dH$E@ZGC;j?l%BmQgEhdLiehcKoqjwmjle1uTOmoMJEVzYQWd!lUyU!ohs+XHtQbqHDGLJm/gG$M+!lHgEnGk-BOrXyCDOFmYJf+/nCcoerBuSNI
check rider 970 K-QaPLyYZKF/l;sfLF.*T!ohTyMqFc/kP1ga%ZEo+;JPAy+1IaeTHZhSWCICgjWdfKQ-K
check timing 0 bw11xw60Hhuwaz-Y.O/$ORPo&gomwXQTQF$thcHP%mSI%oM*rSuo./bQiCc&i$sl1iHnjo*MtyanuLrl!.d;NPazKCx*92g;O%ItFH.N.j/1M*UaptLt@WqY
check timing 277 N*RHZKFpw*LO;-?zvCy;UNlit.h*elupcdrHICkt-/ekXBbk&HzGmL?tNXDezKaKHB1fu/sAN&urfVSZ1LjDHPaKGPB/%EMxmwlsqyo&q@rfzUl*+HgXTmBI
check timing 397 WIFbdj33/G1QbsBRmNjcq&ikRZpt+xhZ-vApqUShKjL;swuOjIywXm+@%lGmB%xFU%RuKAG/y116v&kYB;uQ!&e*njPDpIBYklF*fnS92-@ng55OEDWFYVta
check timing 804 WZAEWyoryOxINah!GuZ/QsEvjiNbThPH/SeJv*.oP&dVX2IAZX*WorBekCVtb%VILCg@lYt1rqky+DG%ola?mG-@wrKDVwrH1!oLYKJ/pHobnM-xRfSt-Es$
check timing 925 rX%QayD$nhZsT!DS-&1tMqOSi@;.mldZEUBzaDqszZ1HpaS?TUWuZlNkqCD+FEFAaGC1&M
check grabber 0 AS3a8OyWfSCf1xmEM;A1oASpDX/XyX*UXuL!I&nYeNaF+DHYy%nKW&G-ylE.vuoJcAoKXwJ?yO.V1OKs*.xuqR;c+/CYGWQBdD!cCVpdA287Ei!SIJau?e&K
check grabber 413 E+he&tgAFiymurN+Y&bsytNsx!FsA270$X/;oS;D&@oe%CsfCiEx%iRr*!*DdeSeAf%JFA
check race 0 mc80z75?274&66Y238t71h226%
check mover:0 0 F154K58GH
check mover:1 0 F532K58GH
check mover:2 0 F796K58GH
check mover:3 0 FK298GC298GK298GC
check trigger:0 0 u153T
check trigger:1 0 $531o
check trigger:2 0 f795.
check prop:0 0 l@IQ.POTnJDevTsWXW!1sT!aCcDJVTYNUOLpcjMtAu1qteyEoqrPzeN/BsuHDSIs!yoQh&EIpXHfXp1RjwOnJlmXlekD&-lPsJWyUO&@wsoR1OD-.oX;xP?p
check prop:0 120 %r$+y%U+PXYdpxGWUId/TFLdALaq%lnE;D$
check prop:1 0 d-jz!K$BQ-j390Oz+HmlaFxgDRiLFUaDiIrgwXIhuP!AKRC@kakJ+uY!&;yaYWZ.T$?XMDtLO@r&CPA?YcgUPbWmWG;nk/-xovx!m&NMtm*@y/JoZ%SwzYkt
check prop:1 507 %jLEs$jHV/gvs$o@fCs-YqLpkR
check prop:2 0 IZKoKtX$azu701lGn%KgHzd!ad?&m/P@gkyKhPadWVcqfKy1hT.f+tVOaNTzwNmF+nxYJbBoKZxYb&!smCdxc+g*/jX/.qbpuGrQOEtPT&nH@-EqChWY1aRn
check prop:2 818 CclzQqQ.dki/$hw/COV/Kc%WRip/aSiZYpeGJNk-ADBjFwPzydRAtr&I+s-DLgpEOoqHMEOF/wUnafC@WfIClw-rOGskVW@EB/gDXw!NQBTpTOWQkrQLtxzr
check prop:2 938 +.fCOjgbcvfJDaL*lwIuXN%vCNS@WFKMxiJsXEFqC!UvxuWCAniY*TudZoZeomK@vSq&h&RYTXDJiEQ*1ZReUSPU-JgTkbEV*c&JD
end 15ce35e19dc77a0b
