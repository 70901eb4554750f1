pogo-replay 2
recording rules=2 ticks=1055 finish=1055 carrots=0 facing=0 marks=autopilot
identity name=trial_star map=ba2c4cab032b390b tuning=1b33dbbd1ffb509e inputs=a2ded182b670d1f0 ode=bb85c73917633a6b seal=aa9638e5fede7899
rules 2
level trial_star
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

1 grab move=0.05,1 pitch=-19.96
4 move=0,1 yaw=357 pitch=-4
7 move=0,1 pitch=0
29 charge move=0,1
12 charge move=0.05,1
15 charge move=0,1 yaw=356
1 move=-0.05,1
4 charge move=-0.2,0.8 yaw=358
93 charge move=0,1 yaw=359
140 move=0,1
31 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
2 charge move=-0.05,0.95
1 charge stomp move=-0.05,0.95
1 charge move=-0.05,0.95
1 charge move=0,1
1 move=-0.85,0.5
4 charge move=-0.5,0.7 yaw=15
4 charge move=-0.35,0.85 yaw=31
4 charge move=-0.15,0.95 yaw=47
16 charge move=0,1 yaw=58
4 charge move=0.05,1
36 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1
4 charge move=0.05,1
7 charge move=0,1
1 move=0,1
8 charge move=0,-1
4 charge move=0.05,-0.8
4 charge move=0,-0.2
4 charge move=0,-0.05
48 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=61
4 charge move=-1,0.1 yaw=64
4 charge move=-1,0.1 yaw=67
2 charge move=-1,0.1 yaw=70
1 move=-1,-0.1
4 charge move=-1,-0.05 yaw=86
4 charge move=-1,0.1 yaw=99
4 charge move=-1,0.1 yaw=102
4 charge move=-1,0.1 yaw=105
4 charge move=-1,0.1 yaw=109
4 charge move=-1,0.1 yaw=112
4 charge move=-1,0.1 yaw=115
4 charge move=-0.9,0.1 yaw=119
4 charge move=-0.4,0.6 yaw=122
4 charge move=-0.15,0.85 yaw=123
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95 yaw=124
49 charge move=0,1
1 move=0,1
2 charge move=0,1
4 charge move=0,-0.2
4 charge move=0,-0.05
52 charge move=0,0.05
4 charge move=0.05,-0.05
68 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
4 charge move=0.05,-0.05
2 charge move=0,-0.05
1 move=-0.95,0.35
4 charge move=-1,0.1 yaw=130
4 charge move=-1,0.1 yaw=133
4 charge move=-1,0.1 yaw=135
4 charge move=-1,0.1 yaw=137
4 charge move=-1,0.1 yaw=139
4 charge move=-1,0.1 yaw=141
4 charge move=-1,0.1 yaw=143
4 charge move=-1,0.1 yaw=146
4 charge move=-1,0.1 yaw=148
4 charge move=-1,0.1 yaw=150
4 charge move=-1,0.1 yaw=152
4 charge move=-1,0.1 yaw=154
4 charge move=-1,0.1 yaw=156
4 charge move=-1,0.1 yaw=158
4 charge move=-1,0.1 yaw=160
4 charge move=-1,0.1 yaw=162
4 charge move=-1,0.1 yaw=165
4 charge move=-1,0.1 yaw=167
4 charge move=-1,0.1 yaw=169
4 charge move=-1,0.1 yaw=171
4 charge move=-1,0.1 yaw=173
4 charge move=-1,0.1 yaw=175
4 charge move=-1,0.1 yaw=177
4 charge move=-1,0.1 yaw=179
4 charge move=-1,0.1 yaw=181
4 charge move=-1,0.1 yaw=184
4 charge move=-1,0.1 yaw=186
4 charge move=-0.8,0.2 yaw=188
1 move=-0.1,1 yaw=189
3 charge move=-0.1,1
4 charge move=-1,0.1 yaw=192
4 charge move=-0.9,0.1 yaw=194
4 charge move=-0.65,0.35 yaw=196
4 charge move=-0.4,0.6 yaw=198
4 charge move=-0.3,0.7
4 charge move=-0.2,0.8 yaw=199
4 charge move=-0.15,0.85 yaw=200
8 charge move=-0.1,0.9
4 charge move=-0.1,0.95
8 charge move=-0.05,0.95 yaw=201
8 charge move=0,1
2 charge move=-0.05,0.95

entity prop:0 star
event 1 grab prop:0
event 1 mover_started mover:0
event 1 bounce default
event 69 bounce power meter=0.58
event 167 bounce power meter=1 combo=1
event 348 stomp
event 351 slam
event 351 bounce power meter=0.46 combo=2
event 467 bounce power meter=1 combo=3
event 622 bounce power meter=1 combo=3
event 720 bounce power meter=1 combo=3
event 881 bounce power meter=1 combo=3
event 994 bounce power meter=1 combo=3
event 1055 finish
pose rider position 0:-6,0,0 1:-6,0,0 10:-5.62,-0.02,0.37 21:-5.17,-0.04,0.67 32:-4.71,-0.07,0.8 43:-4.25,-0.09,0.76 54:-3.79,-0.12,0.55
pose rider position 64:-3.38,-0.14,0.22 69:-3.17,-0.16,0 79:-2.5,-0.17,0.82 89:-1.83,-0.18,1.49 99:-1.16,-0.2,2.03 110:-0.42,-0.21,2.46
pose rider position 120:0.25,-0.22,2.7 130:0.92,-0.23,2.81 141:1.66,-0.25,2.77 151:2.33,-0.26,2.58 162:3.07,-0.27,2.22 166:3.34,-0.28,2.04
pose rider position 176:4.16,-0.29,3.15 186:4.99,-0.31,4.12 196:5.81,-0.32,4.95 205:6.56,-0.33,5.58 215:7.38,-0.35,6.15
pose rider position 225:8.21,-0.36,6.58 236:9.11,-0.38,6.89 246:9.94,-0.39,7.03 257:10.85,-0.41,7.02 268:11.75,-0.43,6.84
pose rider position 278:12.58,-0.44,6.53 288:13.4,-0.45,6.08 298:14.23,-0.47,5.5 308:15.05,-0.48,4.77 318:15.88,-0.5,3.91
pose rider position 328:16.7,-0.51,2.91 339:17.61,-0.53,1.65 347:18.27,-0.54,0.62 350:18.27,-0.54,0.07 351:18.27,-0.54,0
pose rider position 361:18.67,0.11,1.26 371:19.08,0.75,2.38 382:19.52,1.46,3.45 393:19.97,2.16,4.35 403:20.38,2.81,5.02
pose rider position 413:20.78,3.45,5.56 424:21.23,4.16,5.99 435:21.68,4.86,6.25 446:22.12,5.57,6.34 456:22.53,6.21,6.28
pose rider position 466:22.93,6.86,6.07 475:23.37,7.55,7.08 485:23.79,8.22,8.06 495:24.2,8.87,8.91 506:24.66,9.59,9.68 517:25.11,10.3,10.28
pose rider position 527:25.52,10.95,10.68 538:25.98,11.67,10.96 548:26.39,12.32,11.07 559:26.84,13.04,11.03 570:27.29,13.75,10.82
pose rider position 580:27.7,14.4,10.48 590:28.11,15.05,10.01 601:28.56,15.76,9.33 612:28.98,16.49,8.48 621:29.23,17.13,7.66
pose rider position 622:29.26,17.18,7.65 631:29.15,17.81,8.96 641:28.94,18.5,10.29 651:28.63,19.15,11.47 661:28.24,19.75,12.52
pose rider position 672:27.81,20.41,13.51 683:27.37,21.07,14.33 693:26.97,21.66,14.93 703:26.57,22.26,15.39 713:26.17,22.86,15.72
pose rider position 719:25.93,23.21,15.84 728:25.44,23.94,16.85 738:24.9,24.73,17.83 748:24.37,25.53,18.68 759:23.78,26.4,19.45
pose rider position 770:23.19,27.27,20.05 780:22.65,28.07,20.45 790:22.12,28.86,20.71 800:21.59,29.66,20.83 810:21.06,30.45,20.82
pose rider position 820:20.53,31.24,20.66 830:19.99,32.04,20.37 841:19.41,32.91,19.89 851:18.88,33.7,19.3 862:18.29,34.57,18.5
pose rider position 872:17.76,35.36,17.62 880:17.34,35.99,16.82 881:17.29,36.07,16.74 891:16.51,36.88,17.71 901:15.67,37.62,18.54
pose rider position 912:14.66,38.34,19.29 923:13.59,38.95,19.87 933:12.56,39.41,20.25 943:11.5,39.78,20.5 954:10.3,40.06,20.61
pose rider position 965:9.08,40.22,20.55 975:7.95,40.26,20.35 986:6.72,40.19,19.97 993:5.94,40.08,19.64 1003:4.87,39.82,20.75
pose rider position 1014:3.72,39.46,21.81 1025:2.57,39.06,22.7 1035:1.54,38.68,23.36 1045:0.51,38.29,23.89 1055:-0.52,37.9,24.28
pose rider meter 0:0 12:0 68:0.58 69:0 166:1 167:0 306:0 350:0.46 351:0 448:1 466:1 467:0 564:1 621:1 622:0 719:1 720:0
pose rider meter 817:1 880:1 881:0 978:1 993:1 994:0 1055:0.64
pose mover:0 offset 0:0,0,0
pose prop:0 position 0:-3,0,0.31 1:-3.01,0,0.32 4:-2.98,-0.03,0.54 8:-3.08,-0.05,0.94 14:-3.36,-0.08,1.49 19:-3.46,-0.11,1.84
pose prop:0 position 23:-3.45,-0.12,2.01 29:-3.29,-0.14,2.15 37:-2.99,-0.15,2.2 48:-2.54,-0.18,2.09 58:-2.13,-0.22,1.84 69:-1.67,-0.26,1.4
pose prop:0 position 79:-1,-0.21,2.22 90:-0.26,-0.21,2.96 100:0.41,-0.22,3.48 110:1.08,-0.24,3.86 120:1.75,-0.25,4.11 131:2.49,-0.26,4.22
pose prop:0 position 142:3.23,-0.28,4.16 152:3.9,-0.29,3.96 163:4.64,-0.3,3.58 167:4.91,-0.31,3.4 174:5.5,-0.32,4.29 182:6.16,-0.33,5.14
pose prop:0 position 192:6.98,-0.34,6.04 203:7.89,-0.36,6.86 213:8.72,-0.37,7.45 224:9.62,-0.39,7.95 235:10.53,-0.4,8.27
pose prop:0 position 245:11.36,-0.42,8.42 254:12.1,-0.43,8.44 265:13.01,-0.45,8.31 276:13.91,-0.46,8.01 287:14.82,-0.48,7.54
pose prop:0 position 297:15.65,-0.49,6.97 308:16.55,-0.51,6.18 318:17.38,-0.52,5.31 327:18.12,-0.54,4.42 337:18.95,-0.55,3.29
pose prop:0 position 347:19.77,-0.56,2.03 348:19.85,-0.57,1.89 351:19.82,-0.56,1.32 354:19.9,-0.31,1.74 358:19.98,0.18,2.27
pose prop:0 position 363:20.02,0.88,2.88 368:19.99,1.52,3.45 372:20.03,1.94,3.88 380:20.26,2.57,4.67 390:20.65,3.24,5.52
pose prop:0 position 400:21.05,3.89,6.24 411:21.5,4.59,6.87 421:21.9,5.24,7.29 432:22.35,5.94,7.6 442:22.75,6.59,7.73 452:23.16,7.23,7.72
pose prop:0 position 462:23.57,7.87,7.58 467:23.77,8.19,7.45 474:24.12,8.75,8.33 482:24.46,9.29,9.18 492:24.88,9.94,10.07
pose prop:0 position 502:25.29,10.6,10.82 512:25.7,11.25,11.43 522:26.11,11.9,11.9 533:26.57,12.62,12.26 544:27.02,13.33,12.45
pose prop:0 position 555:27.47,14.05,12.47 566:27.92,14.76,12.32 576:28.33,15.41,12.04 586:28.74,16.06,11.62 596:29.15,16.71,11.06
pose prop:0 position 606:29.56,17.35,10.37 613:29.74,17.87,9.8 622:29.85,18.58,8.96 626:29.65,18.92,9.6 633:29.06,19.41,10.63
pose prop:0 position 638:28.74,19.75,11.3 647:28.26,20.29,12.42 657:27.7,20.82,13.52 663:27.38,21.15,14.11 672:26.98,21.66,14.91
pose prop:0 position 682:26.57,22.25,15.67 692:26.17,22.85,16.28 702:25.77,23.44,16.76 712:25.37,24.04,17.09 720:25.05,24.52,17.26
pose prop:0 position 727:24.66,25.09,18.12 736:24.17,25.81,19.05 746:23.64,26.61,19.92 756:23.1,27.41,20.66 767:22.51,28.28,21.31
pose prop:0 position 777:21.98,29.07,21.75 787:21.44,29.87,22.05 797:20.91,30.66,22.22 808:20.32,31.53,22.24 819:19.74,32.41,22.09
pose prop:0 position 829:19.21,33.2,21.81 839:18.68,33.99,21.39 849:18.14,34.79,20.83 859:17.61,35.58,20.14 870:17.03,36.45,19.21
pose prop:0 position 881:16.45,37.32,18.12 891:15.52,38,19.11 902:14.46,38.69,20.02 912:13.46,39.24,20.69 922:12.4,39.68,21.23
pose prop:0 position 933:11.21,40.07,21.66 944:9.98,40.33,21.92 954:8.83,40.43,22.01 963:7.81,40.46,21.98 973:6.68,40.39,21.8
pose prop:0 position 982:5.67,40.24,21.53 992:4.57,39.95,21.09 994:4.35,39.88,20.99 1001:3.61,39.63,21.88 1009:2.79,39.27,22.74
pose prop:0 position 1019:1.78,38.82,23.64 1029:0.75,38.41,24.39 1040:-0.38,37.96,25.05 1050:-1.41,37.56,25.5 1055:-1.92,37.37,25.68
pose prop:0 turn 0:1,0,0,0 82:1,0,0,-0.016 352:1,0,0,0.005 360:0.989,0,0,0.147 370:0.933,0,0,0.359 385:0.888,0,0,0.46
pose prop:0 turn 584:0.875,0,0,0.485 607:0.875,0,0,0.485 624:0.825,0,0,0.565 639:0.672,0,0,0.741 667:0.5,0,0,0.866 757:0.469,0,0,0.883
pose prop:0 turn 881:0.469,0,0,0.883 965:0.095,0,0,0.995 1026:-0.157,0,0,0.988 1055:-0.18,0,0,0.984
pose prop:0 held 0:0 1:1
pose rider stomping 0:0 347:0 348:1 350:1 351:0
pose rider spent 0:0 166:0 167:1 350:1 351:0 466:0 467:1 621:1 622:0 719:0 720:1 880:1 881:0 993:0 994:1
pose mover:0 turn 0:1,0,0,0 41:0.996,0,0,0.0893 81:0.9844,0,0,0.1758 122:0.9648,0,0,0.263 164:0.9367,0,0,0.3502 206:0.9007,0,0,0.4344
pose mover:0 turn 249:0.856,0,0,0.5169 294:0.8013,0,0,0.5983 341:0.7358,0,0,0.6772 389:0.661,0,0,0.7504 434:0.5842,0,0,0.8116
pose mover:0 turn 478:0.5038,0,0,0.8638 520:0.4226,0,0,0.9063 562:0.3379,0,0,0.9412 603:0.2525,0,0,0.9676 644:0.165,0,0,0.9863
pose mover:0 turn 685:0.0763,0,0,0.9971 726:-0.0131,0,0,0.9999 766:-0.1002,0,0,0.995 807:-0.1887,0,0,0.982 848:-0.2756,0,0,0.9613
pose mover:0 turn 890:-0.3624,0,0,0.932 933:-0.4481,0,0,0.894 977:-0.5318,0,0,0.8469 1022:-0.6122,0,0,0.7907 1055:-0.6675,0,0,0.7446
pose mover:0 angle 0:0 1055:263.8
check all 0 !j/n+M-HpeDkPP$c@W;JRHka+Vq@goiA!IYWebtKn$mGc.V.$HSpo*weEVrsopHcrH;qJIG$g+y+ArngiaHSfoNfF*y!hX;Tu./s/ewYHQGQphgrxMd-Ipeo
check all 40 Gk;xfAhNzbaPChGQKkZu?FwgOAwBLf&Oiuo!w%s$TQimOie.dwWsd/bmiTIfNt/*Fef-lve&JzzIYQV&GAq./A*.-oxbyLVhFC&zTKFDUoLlp/ITJCmT--Sz
check all 80 Vx@xrkXTCCahumzJQOjPTJZ/Y?CFCOB!MA%jBHjOQy;yOhIBnz/t*$Me*ehHbiFZSfX*;wbNzYeDFmYMsOKVLxv.GlW@LaKhw@DPhpaXMdlim+?A/RLqbLOw
check all 120 ?eP?.We/yEqVGS$o%gWEvQIqxdThj*Uki@VC-ortAsiAHy+TOoP/KifjICZ+UR+PswksBxCkFSJ@EsnAF&SkuHayzeNSsZ%s+gpSB+%Gna;XSBbwUCcG$*x-
check all 160 XIRavQyFFqrQazUobz&lfELqGPxwvLcCKoXf%mE/lK&xW&D+C/dEPb!jrjtx;OdyrbCNPwr!PVlE.@PHAU!zbO!/iPyELGVolVzJFCfT%huIAAZS@ehXEJOI
check all 200 g@mXi!LoauNyZSRChqv.?Gqi$O?tRZAyAbHmNgyDxYtt+R!KbCccGIosOLHjkht;uCEkY/IZuJVg$bYRiz$KEKFPV$GmmTL$ALmyaLdPz+dzwO?PjryV/zzE
check all 240 $dGLQk;u&xiSU-%f.VG/Zm?rf*nRyQ@$sKIrb?zMMpzzcvO!m-.qxl&h@zpexNVYXegc-m.nE.TAO+brGVMQVf/bWjsvvNm*hMc$;HMOejDPdSux*L?XDpvO
check all 280 XqfliMWGE$WhdaCdBVAi&gPda*oX&G+/a-Fxf-S@-csE?VR;LBNzaR+qJhXQ/E@J+PiWz?uKyACn.-LC+$mVoRsM-Y;uFkneE*QrlmstRu.aDEA!nDk-FbwB
check all 320 L%?KqmtGTtV-LgriPuv&?XgGN*jnUh&fS!..d.ZnRd%wxyI;+mVKiJU/MFOTUE.RintgC;L*g@hP!Yzk+JdCsplPBKormSggK%hujMATSwJGxS&H-o;fUOjf
check all 360 $zgBCumaMlgQXGE@VlsHW@XQ**OQM-eUi+Z;-ZjNK;go/BOGzuYOkOh@TGhCXww;cDwUQnojAm/mUyVU-jcLH-xKQPoK%LmwmMS-ipHhYU%FbaMAbjsQSSU@
check all 400 P+-J*IdQyET*FD*/oYuI;DoPtKvK*Arzx&PusI!;SvTeX;?&sg&cO;dOSs.TBCjxz-?;CSMyqkqZGvtrPfHXG;?j/MYF*wP&CwaxKNWk-BNRPOYOMd+ZoCRp
check all 440 lVhpmhOwX;QjlJ?qDR+VGsiJdeEKTb;nJyfrZZZh-Yx%pV!sOBuBU@%rFTirta-k*S&SR+J&$NZrKYCLxwHqLI%SK$;yQe/XhTANYaspdEie&gzPXK!gQVLc
check all 480 /PtHLpNF$ZX$BTQm!&MoUyY$ooCGnclJ/ovmbg!.KQpguAY++Z.adKu&vLOZ.FTJc&P%CXUM;dbMqgsCAg!MQNhsHdyf@DywHpbN%xSezayGFATbxSDIFWv?
check all 520 WFVWV@gXRlSM%jqjwd@SH$UMIgYbJpc+nkcHMXNlii&oWLxOFHKkjJ-ueGiPxxv.t/*y.*xHHjCefeWNdpDKnKKLokYY!fI!OTJCW/%URXQJHGdvvII?owDP
check all 560 &U@rWPEnDUJ$@CuIMxbsQGtUvU*fMgk%xsmiB*$V$NfyKMASKvsTIQcJ%PjVSqoo-k/CH&hDXitw&rBa!RluGWaomreUXOqe;dkYrgSFAGgUZObsYlYw*eT$
check all 600 VMLbklOEElKDZW-LiVYnY;;Pak*?%A!W!FzuKJ?%WXEGkxkmjz+vkeORWPx.wbdl?RSHtkTdRbZQTg!yjqcSdQ%yaaOCS@KWmOBrv.IZ+ay?EXORn%gXY/I/
check all 640 Ox?YshUIV*Jyyjh;iiqateEyxofN;ErrZ.uPAarTHdnrr!BAvQM@E+iGU$$Q.J*kotli!FH;BmPhfC/uAHpbyvzdMhCFVSyaTWr.%$AjK?gfueyCcxSe+Ghw
check all 680 KxMZArwjnxLhRkhsb;TrKG.QtXmDeyXI*cZmEZac+ez!ZaNdzvTIsJLBWZrm*%eMRIaE$-ugsyfB?%DCNg+MKFL@beB+$ZXRybuEpcrx&Ln-b;cbpvr?&Yp?
check all 720 QhsOPX%QjdDx%dlyaUrJE&OZnU+?JbAOJPc*z?rSCvDQWy;AyT*@E!MnmHkhJhvI;qKjxpyzd+GC!jz&H%%?zTXPa!?AeQHLoun$;vSevKwfsYBarbLptwvz
check all 760 wu;pa+O?BlsmWhLyAR?&iXuQtpr-qwo*f&DjPrUjViMFYjcvmFCltNLHGGQPMFMxXNVdPy?%gFLnQ@aR/UuKfceQmGby-Q@Ijk;w!rilM@TBcurmF;yNJoaP
check all 800 kvYmTwtX$HFwldTM*!yS@ox;V&PuQl-wCaf/cE;&ZCHqL.nM+T%xJ%/m@lnCQ*Fmcbw/fIyKyfiE*IK*.SAGgZ@mbf-q+PCHzaT/cIdOeLyaAoflcEw!-A$C
check all 840 uxHMS-!W/QCmLtPNRJ?S/L@z/k+apFDpnfd;vw%?kUg$spmSvvQo$?e@;mfJQckQa@f@jimghJunoMADh;oviKyKNNnZb-xjzBnOw@mgSPwSSm@PX!MtUV/j
check all 880 Fgzs!I?.PPhPOFtbKni-eXhZ!CVDR*yR+/cqUrUFx?JFLuZlQiyguNr-bLGaNi!$/lYxMD/$YmcQ&QkbHOWlulOZa@qLW%Lj.IKOAsoebP?biL?yba+RsGlU
check all 920 mYe;h$I?oQ%CW.czGFmw-metl*YvpnRIqmuKGIH$ixYo*n.TX@vv;XN@G!ekvVRP-SpbY.YYEEL*!@zntC@a*Eq/jeu.;.P?QIqMrKNkR$ojUm-c?fpHEArJ
check all 960 eDvknb$n@lnwizLBGOVRJ*Ro$oTjJ&a+bHwa%KifKG.I/Bn;$NWfwEeR$zJO$tUE.ca?nKTGiL!Njvnf$dOOpl&rbwQOjfrQCFEo;DdIOPP?ntHvlZxA.ywI
check all 1000 Epa.W%g;&og&Cw+$DhYXh;ShO-uxtJJBYdU@ooIachD+PyK.DOFAxDEjJMCcVWgtiAHx+!w!kNUBhc&Unf+&g.iVtql@Q.X;yiWJu;IcGxZ!n;OJLB/Yp;aq
check all 1040 +OefkypOEvJwpcpqB?GHnn;VTG*snliIIny%.GAXhCOoH@?o
check input 0 qmI3c6Lj27V11l14zWP2e92&139ze29&3e3&1r&e!%?2R3F3B15g3B35g3B31g3B6dz&6M3%3A3n47A3n43-3n15-3s3c3k3c1Ilh2U3g3a3&3X3l3h3I3s3v
check input 667 e52PpeP3a3d51?3d67a3d15?3a1EqP2l3$3W3d3W7F3U3O3z3t3c3v3S3?3V3Y3*3M3l3y3l3z3M3%3x3E3SlG1o3&3M3I3w7k3c7m3u7B7u
check rider 0 -HbdYdtPx+I1-grZOjAuE!1;o%Tq*hPI/.;nI%t@gEi&Tth;-eS;*nLVmVecJ@OTq1Q*b!klkWdIvEiKyURsGAZim!hyvtiRuwhDKGl+BwxC?Uq*shVnfqvq
check rider 120 t.mfpKWFwkfVQDTwC&V%G$%DXJBHtA.xBWCdnMhG!vlGXrb1@LAjgCjT*qW+JWzs.uelNKyOiG?pu.LA1/IL%sFSZi*ipcX@BxQRZCZKP/qBW*L?orl&E@R$
check rider 240 Jrg/.CuhQCmzENG.RnDY+gvDM-OaKO+h/r1W/wQ%EmSQ.COhU+InGzafYXV/dvyZDehtpP/nGDqKwhehBJjzQR@Pb.+PAeXL/Pz&zZYoIkU;Jzv+?vlJ1VDU
check rider 360 q@fBg!YQ&DL*HUZ@m/j%V!Y$b$1gZ/C1NIvsSZM-dZ.*Wu1.SdhC1NPy+yaizGmBPBcoIk-SWXfDs*czgul/&nQ+dGqQCmAaLJID?j*pW;nCjoLN/M-RW+cl
check rider 480 I$iUohUfqTecz/loFHcFARclHqSmkaU!GxXC+H%GPg!WjqQcBIKeXe+yq;VIB+RDJWvtR@FGBkV+BQqi$1Y@XOm1I-f.*SfU-rd.R;1cxJr!@EZ!wyP.hdkh
check rider 600 !MXQx*zCI%nj@tK.C.fVhvDYBrJp$?MKLmUP-$KJvDfTB!;rFiOfsoFdNpN;JoTsqSVRS&p%sBN$Z!iKgUW./WFDExYqmw?tBax;meRExC%PrenikiuZKm?k
check rider 720 LZ?bKScxM;!Ls!?waYjhakDiI%UKz$OjPlfcpK?MORjl%IApOHeam/dWQba@LIqfN@AgSRm$YNCQWvsk-GCyQhHNhwy+uJHE1w/vhpgT!sgiJHw+EZxAQEzn
check rider 840 -YFnSC/!cUD%BPxRgSh;VEk.+xKGV$f-Fxm+1;Wf&-JSZuQtS$btY@EJ-A+h;PYGqQGbq$Us*rgHNcbAKTc!&f+rsr&uTmE;+BDiwDTL$PNYxThlSP&@NPtl
check rider 960 N.;kURJk;t$i1oqYJ$tjJPDxHAqVgYsncIeBOzBugRcDup*TzCsvNACqh/NyN*oqRsqahZAmYK&fWylj;-emiSZtvIg&Deqb
check timing 0 bMXmI;QvgG!?KepU@mJNdjy/ySCfgewWdZ@fKvRAZphbTE+v+IDltkdJja/-r1+qXhw%YGSolJ-HTs*aZtQeQt$Q1X&DPYLJGH!cn-viXzgUVqVbFiGPdSVQ
check timing 120 JOr%hniSRTPFt+duUQ@aCVtuz1P&;V;alUdktfC%Rmz$aP1q139LEaDYGt1@zZoy!Z.$OS?/qJCd$ucLqsFgHzjRd@xlNJxyYSWHozULcu!jW!UJMaDHXoK;
check timing 376 STP!T.KRPrPG?txovKtI!TjbgWtveN*wFovBbq.AE.ZsaskpN+sCO?;UnlvCSiYXhX%?+eKp19Qzdxq$RfxvViMnj.&O+p@hezOfNRCnEjin+yjCOa!iWV!/
check timing 513 g*$uIphP/%XdSYTPLUl1h!Avki!?.E;YPq@CaAh+KIP/W-Gc;bM58WN$veLY-opdzr?pRIQfkLUEieGcKiLEevpbQ@psqSeqoyzpxON@b/S+K&UkR.Kmh.al
check timing 689 uhReCobLhFeR?$DT&yXaBMnm-UJNgW1+;LeC?HmOCPh-MzNnfd/nwrDfr.nIAUsB@BuJ-Ys$dmay;NrRzyXTSDjMmoSauF%jc$jCpFauzK?lo-kBIEMoIqQW
check timing 809 z/!gUe$G64@BSin$trYzmG-+gcBNz+KQ&Ph!.*AqXsRM*k&IcMvWtq$hZAW*SHF/!U;az.y.Ud1RfI?$dY/dUgM%aZBWLqmTxvU/.GNMXrK16qyKQM$+EMJF
check timing 1005 .%sWKh;Tb.&tjQOfvN@wHxgElsbI;T@;q$kSzOHC?R+NvGrpB!i
check grabber 0 AXeU-wBCXo/*uZA-QLs/yWTE1CQb+GO%NBI!UTv$bXDJdx@Ax!dcA$;PG!YlgeWh.NZ-kcGl@R-WzYbh&nQ%+LrqbvWRVn?bh.ugHvruIau.1+yoe$RQt1YL
check grabber 120 +AFibc@n%FkT-ynMhpkciWuXrRs!CLujICruJWv+o@lL;nVlhSV-QNALwKd$lWSse?TiaDo?HLsepMCJN%$GwORdvzNg!$fvNJ?lMmBR;E+mAzwC?$FXOx+k
check grabber 240 LG1Vipluv/gBK@dEJlKoYQ&bkUtFZj+P@r-x!P+H*UGtre$pmNPAX$EcijF*H+dsSYZkZoMokPIQI-NsfRtn&zpHyw$ghLz!IgqevwUyVUpEFf2.x@o!ZzDx
check grabber 361 sYgGidM;-FIEmzF/ae*NvhxJ1wiJ+sh+XjdcYCB&B&RA@lGihnDAR+AvkteTfeb$+wrgKnHpRdG?mzr!/LDzYTPaToYB@HGuosyLPb%f/%z*+dc.EyIX*nyN
check grabber 481 B%LGaL;z.VZadBS?HGMEUO$@zIsX?$QUXVnRl;C-&Jz*Unwkje-kw$S/qJaczFb+DElNjxyY@-gEOsyv1tM1L%?MxImrve1zdflAExXCs-A!UwTcwKY?pdmg
check grabber 602 S;x$ZpyzkOI$JQlUN.UJ+h%AJY;M/GlULDGLyI/zdtGAJ%YTv*dcH-1kfoR.VnPYDK@uf?mzeank-PvcRxXFXdjl;XRb?sJFRsdp*ga@fcYnYfjujBqFy?Xz
check grabber 722 NrG.u$+cZYnPFnZTqbFsipgfcbCmMVSDA/Gbg/y*/Rm/1JER/tVs?XAvK*Jkrk@cFyHj!/pMsOUC*VMHGY+zcjKIOoMuhxBn1RJmFXIsK$Ce/Hjd%YSF*K$v
check grabber 842 ajxvib$GPLSoNOeqZFSeDBYjTEc*wCfuyIOBx1%Yl$%avI*sSA@P@dsp%AE!KpBmB+G?XEUPnJtWRyDJdjEnT/lksNnXAOF?PATS$O!liIU@YMLW%U&.Uowj
check grabber 962 %gKMUEJxhsm%yUciIc/B1dcxGImv$RuIGBZOw&;$lAYR?.GDfLPO!*1rNEzbMCuF*z;Zs!GsHVFLakz$JS@A?kgoRQk+.w
check race 0 oN67r281P703p
check mover:0 0 FK
check prop:0 0 .;.?hMoRCD&/shUKubSqkFvRcGvf/DH.WTbMPUI%iWHnuo?wxDzNLV-$VocUqPKU%*X.PFHuIczgNyvhP-QxUt.u/OinyzsXBg!Vdmc.jUm+&Mlwtdp?ySXt
check prop:0 120 JrYRhwFChAkKhgomgdQg!.EPVUpafDGPfJgavhJgv$Ac%d?aI&ML;jXsQO/v.Vyd-%paTbjrK/k-T+uVWyRYQMbyr&IgOj?OCXG;aOF.W/XkNXhK*FaNjub&
check prop:0 240 f?C-vyvxe/hIfuWmi&chC+D-@g%oZydx+j!r%F;skfucJgizVSZk1QcjIb*BE&.;gzAxC!yw.&cJXC@zN$BD!oeba-FzaPk@A.HnJ1dZjwk;@wnyu-kRSErM
check prop:0 360 OdozmvFwjd?pLtHwSeAroZ@RflsQhezLHNiwI!V!lDt1dip1tBfazduWKPnjC.LMFPcdHY*iDT?uJfObYkud*gAyhoL$uZGgOhevYV.%S!vMizCk/EtAI%;R
check prop:0 480 sFMVWDIpzlhHGz@BhFiHdJsCD/V%gGOD.gYcQZ;BRVpTQo;%mSU.w&K&arJXg*@M$svodfmJCFeJsiZkrJpzlq*JH!yeUYMyVAJvZJ&$d$t@Tq%S;u%*Lb+;
check prop:0 600 /Cf!hBgAEHfHcQfE1MvS$zytL?oe.hRoRt%XOHId*/GySsoXPCB1Hi*@dzTNWbp!jRiTaukE!XTI-&SXDm$Q+-VlLrFnyhTJ@*/hcO?Z/oMUzlcNa%EWSHsc
check prop:0 720 uOWFrwX?GAw!vLoxGOvxPwhjJv&/rTKC&@Ul/mCcuajICLgCkHv-ebGb!zqhVY-ry!O?-vMZtcTlsAyixAw1ZBeNf.R.TwcjuJTB!&r%yauGpxHW1G-sS%xy
check prop:0 840 rxJ%BWU$EzdLtxgKIrEP$IG!poF@npqxhETFvZmbziDQxBCA*.-SeRDfbGdQsRO%gzb?Sz$hLV%AkiySYAHLzO&*?AD$xJoDA*k/&W&Iq/Emuh+gqfl-qK$+
check prop:0 960 gPHhOXMiEnfuMF1Mf!ZK*QTo*uEYeVrAToLnplE*N@SlBbCTlOwSX*sh-*mUEh;%tWwP?WoQR+QDhIKb?kY1IC;HZJHIVh!p
end 34f92f3f7f7059eb
