pogo-replay 2
recording rules=2 ticks=1216 finish=1216 carrots=0 facing=0 marks=autopilot
identity name=trial_glide map=3bc1774311678cf4 tuning=1b33dbbd1ffb509e inputs=f5313d596a5ec4a2 ode=bb85c73917633a6b seal=1ff41cfc0c5a3dd3
rules 2
level trial_glide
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

1 grab move=0.9,0.45 pitch=-19.96
4 move=0.75,0.7 yaw=344 pitch=-4
4 charge move=0.5,0.85 yaw=328 pitch=0
4 charge move=0.25,0.95 yaw=312
24 charge move=0,1 yaw=297
3 charge move=0.05,1
1 charge stomp move=0.05,1
3 charge move=0.1,1
1 move=-1,0.05
4 move=-0.8,0.4 yaw=313
4 move=-0.8,0.55 yaw=329
4 move=-0.6,0.8 yaw=345
4 move=-0.4,0.9 yaw=1
4 move=-0.1,1 yaw=17
4 move=-0.05,1 yaw=23
12 move=0,1 yaw=24
4 move=0.05,0.95
7 move=0,1
1 stomp move=0,1
7 move=0,1
3 charge move=0,1
1 move=0,1
8 charge move=-0.05,-1
4 charge move=0,-0.35 yaw=25
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.1
4 charge move=0,0.05 yaw=26
1 charge move=0.4,0.95
1 move=0.45,0.9
4 charge move=0.4,0.65 yaw=10
4 charge move=0.15,0.85 yaw=5
4 charge move=0.1,0.95
4 charge move=0,0.95 yaw=4
216 charge move=0,1
4 charge move=-0.05,0.95
44 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=0.1,0.9
8 charge move=0.05,0.95
44 charge move=0,1
4 charge move=0.05,1
44 charge move=0,1
4 charge move=0.05,1
44 charge move=0,1
4 charge move=0.05,1
44 charge move=0,1
4 charge move=0.05,1
40 charge move=0,1
4 charge move=0.05,1
40 charge move=0,1
4 charge move=0.05,1
36 charge move=0,1
4 charge move=0.05,1
36 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
2 charge move=0,1 yaw=3

entity prop:0 moon
event 1 grab prop:0
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 bounce default
event 41 stomp
event 45 slam
event 45 bounce power meter=0.41
event 93 stomp
event 104 slam
event 104 bounce power meter=0.03 combo=1
event 238 bounce power meter=1 combo=2
event 1216 finish
pose rider position 0:-6,0,8 1:-6,0,8 10:-5.83,-0.34,8.37 21:-5.62,-0.75,8.67 32:-5.42,-1.15,8.8 40:-5.27,-1.45,8.78 44:-5.27,-1.45,8.05
pose rider position 45:-5.27,-1.45,8 55:-4.69,-1.2,8.69 65:-4.11,-0.95,9.24 75:-3.54,-0.7,9.65 85:-2.96,-0.44,9.93 92:-2.56,-0.27,10.03
pose rider position 103:-2.56,-0.27,8.02 104:-2.56,-0.27,8 114:-2.19,-0.1,8.65 125:-1.86,0.05,9.19 134:-1.59,0.18,9.52 145:-1.26,0.33,9.76
pose rider position 156:-0.93,0.48,9.83 167:-0.6,0.63,9.74 204:0.5,1.15,8.84 238:1.5,1.62,8 248:2.39,1.69,9.11 258:3.29,1.76,10.08
pose rider position 268:4.19,1.83,10.91 277:5,1.88,11.54 287:5.89,1.95,12.11 297:6.79,2.02,12.54 308:7.78,2.09,12.85 318:8.68,2.15,12.99
pose rider position 329:9.66,2.22,12.98 340:10.65,2.29,12.8 462:21.6,3.07,9.76 473:22.59,3.14,9.63 485:23.67,3.22,9.66 497:24.75,3.3,9.87
pose rider position 509:25.82,3.37,10.26 521:26.9,3.45,10.83 533:27.98,3.53,11.48 544:28.96,3.6,11.9 554:29.86,3.67,12.14
pose rider position 565:30.85,3.74,12.25 576:31.84,3.8,12.18 586:32.73,3.86,11.98 952:65.6,6.02,2.84 963:66.59,6.09,2.71
pose rider position 975:67.67,6.16,2.74 987:68.75,6.23,2.95 999:69.83,6.3,3.34 1011:70.9,6.37,3.91 1023:71.98,6.44,4.66
pose rider position 1035:73.06,6.51,5.59 1047:74.14,6.58,6.6 1057:75.03,6.63,7.29 1067:75.93,6.69,7.84 1077:76.83,6.75,8.26
pose rider position 1088:77.82,6.81,8.56 1098:78.72,6.87,8.68 1109:79.7,6.93,8.66 1119:80.6,6.99,8.49 1216:89.32,7.54,6.06
pose rider meter 0:0 8:0.03 44:0.41 45:0 100:0 103:0.03 105:0.01 201:1 237:1 238:0 335:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose prop:0 position 0:-3,0,8.31 1:-3.01,0,8.32 5:-3.08,-0.24,8.63 8:-3.24,-0.48,8.93 13:-3.66,-0.95,9.37 18:-4.08,-1.43,9.69
pose prop:0 position 24:-4.44,-1.93,9.97 29:-4.6,-2.27,10.12 35:-4.62,-2.56,10.18 41:-4.55,-2.81,10.17 45:-4.57,-2.8,9.36
pose prop:0 position 49:-4.25,-2.6,9.66 54:-3.69,-2.22,10.02 60:-3.09,-1.63,10.38 66:-2.68,-0.96,10.69 72:-2.34,-0.37,10.95
pose prop:0 position 76:-2.11,-0.14,11.09 87:-1.48,0.21,11.37 93:-1.13,0.36,11.45 101:-1.17,0.35,9.84 104:-1.18,0.34,9.26
pose prop:0 position 112:-0.87,0.48,9.89 120:-0.65,0.61,10.36 130:-0.35,0.75,10.79 140:-0.05,0.89,11.07 150:0.25,1.03,11.22
pose prop:0 position 161:0.58,1.18,11.21 170:0.85,1.31,11.08 238:2.84,2.27,9.39 241:3.16,2.24,9.74 247:3.77,2,10.41 253:4.33,1.9,11.02
pose prop:0 position 264:5.32,1.91,12 275:6.31,1.98,12.82 285:7.21,2.04,13.41 296:8.2,2.11,13.91 307:9.18,2.19,14.23 317:10.08,2.25,14.38
pose prop:0 position 326:10.89,2.31,14.4 337:11.88,2.38,14.27 463:23.19,3.18,11.14 475:24.27,3.26,11.02 486:25.25,3.33,11.07
pose prop:0 position 497:26.24,3.4,11.27 508:27.23,3.47,11.62 519:28.22,3.54,12.12 533:29.47,3.63,12.88 544:30.46,3.71,13.31
pose prop:0 position 555:31.45,3.78,13.56 565:32.35,3.84,13.65 576:33.33,3.91,13.59 589:34.5,3.99,13.31 953:67.19,6.13,4.22
pose prop:0 position 965:68.27,6.2,4.1 977:69.35,6.27,4.16 989:70.42,6.34,4.4 1001:71.5,6.41,4.82 1013:72.58,6.48,5.42 1025:73.66,6.55,6.2
pose prop:0 position 1037:74.73,6.62,7.16 1047:75.63,6.68,8 1058:76.62,6.74,8.76 1068:77.52,6.8,9.3 1079:78.51,6.86,9.73
pose prop:0 position 1090:79.49,6.93,10 1100:80.39,6.99,10.09 1110:81.29,7.04,10.05 1120:82.19,7.1,9.87 1216:90.81,7.63,7.46
pose prop:0 turn 0:1,0,0,0 7:0.996,0,0,-0.091 21:0.917,0,0,-0.398 36:0.867,0,0,-0.498 47:0.871,0,0,-0.492 56:0.942,0,0,-0.334
pose prop:0 turn 70:1,0,0,0.031 82:0.987,0,0,0.158 123:0.977,0,0,0.213 239:0.978,0,0,0.207 255:0.997,0,0,0.074 307:0.999,0,0,0.035
pose prop:0 turn 1214:0.999,0,0,0.035 1216:0.999,0,0,0.033
pose prop:0 held 0:0 1:1
pose rider stomping 0:0 40:0 41:1 44:1 45:0 92:0 93:1 103:1 104:0
pose mover:0 turn 0:1,0,0,0 5:0.9962,0,0,0.0872 10:0.9848,0,0,0.1736 15:0.9659,0,0,0.2588 20:0.9397,0,0,0.342 25:0.9063,0,0,0.4226
pose mover:0 turn 30:0.866,0,0,0.5 35:0.8192,0,0,0.5736 40:0.766,0,0,0.6428 45:0.7071,0,0,0.7071 50:0.6428,0,0,0.766 55:0.5736,0,0,0.8192
pose mover:0 turn 60:0.5,0,0,0.866 65:0.4226,0,0,0.9063 70:0.342,0,0,0.9397 75:0.2588,0,0,0.9659 80:0.1736,0,0,0.9848
pose mover:0 turn 85:0.0872,0,0,0.9962 90:0,0,0,1 95:-0.0872,0,0,0.9962 100:-0.1736,0,0,0.9848 105:-0.2588,0,0,0.9659
pose mover:0 turn 110:-0.342,0,0,0.9397 115:-0.4226,0,0,0.9063 120:-0.5,0,0,0.866 125:-0.5736,0,0,0.8192 130:-0.6428,0,0,0.766
pose mover:0 turn 135:-0.7071,0,0,0.7071 140:-0.766,0,0,0.6428 145:-0.8192,0,0,0.5736 150:-0.866,0,0,0.5 155:-0.9063,0,0,0.4226
pose mover:0 turn 160:-0.9397,0,0,0.342 165:-0.9659,0,0,0.2588 170:-0.9848,0,0,0.1736 175:-0.9962,0,0,0.0872 180:-1,0,0,0
pose mover:0 turn 185:-0.9962,0,0,-0.0872 190:-0.9848,0,0,-0.1736 195:-0.9659,0,0,-0.2588 200:-0.9397,0,0,-0.342 205:-0.9063,0,0,-0.4226
pose mover:0 turn 210:-0.866,0,0,-0.5 215:-0.8192,0,0,-0.5736 220:-0.766,0,0,-0.6428 225:-0.7071,0,0,-0.7071 230:-0.6428,0,0,-0.766
pose mover:0 turn 235:-0.5736,0,0,-0.8192 240:-0.5,0,0,-0.866 245:-0.4226,0,0,-0.9063 250:-0.342,0,0,-0.9397 255:-0.2588,0,0,-0.9659
pose mover:0 turn 260:-0.1736,0,0,-0.9848 265:-0.0872,0,0,-0.9962 270:0,0,0,-1 275:0.0872,0,0,-0.9962 280:0.1736,0,0,-0.9848
pose mover:0 turn 285:0.2588,0,0,-0.9659 290:0.342,0,0,-0.9397 295:0.4226,0,0,-0.9063 300:0.5,0,0,-0.866 305:0.5736,0,0,-0.8192
pose mover:0 turn 310:0.6428,0,0,-0.766 315:0.7071,0,0,-0.7071 320:0.766,0,0,-0.6428 325:0.8192,0,0,-0.5736 330:0.866,0,0,-0.5
pose mover:0 turn 335:0.9063,0,0,-0.4226 340:0.9397,0,0,-0.342 345:0.9659,0,0,-0.2588 350:0.9848,0,0,-0.1736 355:0.9962,0,0,-0.0872
pose mover:0 turn 360:1,0,0,0 365:0.9962,0,0,0.0872 370:0.9848,0,0,0.1736 375:0.9659,0,0,0.2588 380:0.9397,0,0,0.342 385:0.9063,0,0,0.4226
pose mover:0 turn 390:0.866,0,0,0.5 395:0.8192,0,0,0.5736 400:0.766,0,0,0.6428 405:0.7071,0,0,0.7071 410:0.6428,0,0,0.766
pose mover:0 turn 415:0.5736,0,0,0.8192 420:0.5,0,0,0.866 425:0.4226,0,0,0.9063 430:0.342,0,0,0.9397 435:0.2588,0,0,0.9659
pose mover:0 turn 440:0.1736,0,0,0.9848 445:0.0872,0,0,0.9962 450:0,0,0,1 455:-0.0872,0,0,0.9962 460:-0.1736,0,0,0.9848
pose mover:0 turn 465:-0.2588,0,0,0.9659 470:-0.342,0,0,0.9397 475:-0.4226,0,0,0.9063 480:-0.5,0,0,0.866 485:-0.5736,0,0,0.8192
pose mover:0 turn 490:-0.6428,0,0,0.766 495:-0.7071,0,0,0.7071 500:-0.766,0,0,0.6428 505:-0.8192,0,0,0.5736 510:-0.866,0,0,0.5
pose mover:0 turn 515:-0.9063,0,0,0.4226 520:-0.9397,0,0,0.342 525:-0.9659,0,0,0.2588 530:-0.9848,0,0,0.1736 535:-0.9962,0,0,0.0872
pose mover:0 turn 540:-1,0,0,0 545:-0.9962,0,0,-0.0872 550:-0.9848,0,0,-0.1736 555:-0.9659,0,0,-0.2588 560:-0.9397,0,0,-0.342
pose mover:0 turn 565:-0.9063,0,0,-0.4226 570:-0.866,0,0,-0.5 575:-0.8192,0,0,-0.5736 580:-0.766,0,0,-0.6428 585:-0.7071,0,0,-0.7071
pose mover:0 turn 590:-0.6428,0,0,-0.766 595:-0.5736,0,0,-0.8192 600:-0.5,0,0,-0.866 605:-0.4226,0,0,-0.9063 610:-0.342,0,0,-0.9397
pose mover:0 turn 615:-0.2588,0,0,-0.9659 620:-0.1736,0,0,-0.9848 625:-0.0872,0,0,-0.9962 630:0,0,0,-1 635:0.0872,0,0,-0.9962
pose mover:0 turn 640:0.1736,0,0,-0.9848 645:0.2588,0,0,-0.9659 650:0.342,0,0,-0.9397 655:0.4226,0,0,-0.9063 660:0.5,0,0,-0.866
pose mover:0 turn 665:0.5736,0,0,-0.8192 670:0.6428,0,0,-0.766 675:0.7071,0,0,-0.7071 680:0.766,0,0,-0.6428 685:0.8192,0,0,-0.5736
pose mover:0 turn 690:0.866,0,0,-0.5 695:0.9063,0,0,-0.4226 700:0.9397,0,0,-0.342 705:0.9659,0,0,-0.2588 710:0.9848,0,0,-0.1736
pose mover:0 turn 715:0.9962,0,0,-0.0872 720:1,0,0,0 725:0.9962,0,0,0.0872 730:0.9848,0,0,0.1736 735:0.9659,0,0,0.2588
pose mover:0 turn 740:0.9397,0,0,0.342 745:0.9063,0,0,0.4226 750:0.866,0,0,0.5 755:0.8192,0,0,0.5736 760:0.766,0,0,0.6428
pose mover:0 turn 765:0.7071,0,0,0.7071 770:0.6428,0,0,0.766 775:0.5736,0,0,0.8192 780:0.5,0,0,0.866 785:0.4226,0,0,0.9063
pose mover:0 turn 790:0.342,0,0,0.9397 795:0.2588,0,0,0.9659 800:0.1736,0,0,0.9848 805:0.0872,0,0,0.9962 810:0,0,0,1 815:-0.0872,0,0,0.9962
pose mover:0 turn 820:-0.1736,0,0,0.9848 825:-0.2588,0,0,0.9659 830:-0.342,0,0,0.9397 835:-0.4226,0,0,0.9063 840:-0.5,0,0,0.866
pose mover:0 turn 845:-0.5736,0,0,0.8192 850:-0.6428,0,0,0.766 855:-0.7071,0,0,0.7071 860:-0.766,0,0,0.6428 865:-0.8192,0,0,0.5736
pose mover:0 turn 870:-0.866,0,0,0.5 875:-0.9063,0,0,0.4226 880:-0.9397,0,0,0.342 885:-0.9659,0,0,0.2588 890:-0.9848,0,0,0.1736
pose mover:0 turn 895:-0.9962,0,0,0.0872 900:-1,0,0,0 905:-0.9962,0,0,-0.0872 910:-0.9848,0,0,-0.1736 915:-0.9659,0,0,-0.2588
pose mover:0 turn 920:-0.9397,0,0,-0.342 925:-0.9063,0,0,-0.4226 930:-0.866,0,0,-0.5 935:-0.8192,0,0,-0.5736 940:-0.766,0,0,-0.6428
pose mover:0 turn 945:-0.7071,0,0,-0.7071 950:-0.6428,0,0,-0.766 955:-0.5736,0,0,-0.8192 960:-0.5,0,0,-0.866 965:-0.4226,0,0,-0.9063
pose mover:0 turn 970:-0.342,0,0,-0.9397 975:-0.2588,0,0,-0.9659 980:-0.1736,0,0,-0.9848 985:-0.0872,0,0,-0.9962 990:0,0,0,-1
pose mover:0 turn 995:0.0872,0,0,-0.9962 1000:0.1736,0,0,-0.9848 1005:0.2588,0,0,-0.9659 1010:0.342,0,0,-0.9397 1015:0.4226,0,0,-0.9063
pose mover:0 turn 1020:0.5,0,0,-0.866 1025:0.5736,0,0,-0.8192 1030:0.6428,0,0,-0.766 1035:0.7071,0,0,-0.7071 1040:0.766,0,0,-0.6428
pose mover:0 turn 1045:0.8192,0,0,-0.5736 1050:0.866,0,0,-0.5 1055:0.9063,0,0,-0.4226 1060:0.9397,0,0,-0.342 1065:0.9659,0,0,-0.2588
pose mover:0 turn 1070:0.9848,0,0,-0.1736 1075:0.9962,0,0,-0.0872 1080:1,0,0,0 1085:0.9962,0,0,0.0872 1090:0.9848,0,0,0.1736
pose mover:0 turn 1095:0.9659,0,0,0.2588 1100:0.9397,0,0,0.342 1105:0.9063,0,0,0.4226 1110:0.866,0,0,0.5 1115:0.8192,0,0,0.5736
pose mover:0 turn 1120:0.766,0,0,0.6428 1125:0.7071,0,0,0.7071 1130:0.6428,0,0,0.766 1135:0.5736,0,0,0.8192 1140:0.5,0,0,0.866
pose mover:0 turn 1145:0.4226,0,0,0.9063 1150:0.342,0,0,0.9397 1155:0.2588,0,0,0.9659 1160:0.1736,0,0,0.9848 1165:0.0872,0,0,0.9962
pose mover:0 turn 1170:0,0,0,1 1175:-0.0872,0,0,0.9962 1180:-0.1736,0,0,0.9848 1185:-0.2588,0,0,0.9659 1190:-0.342,0,0,0.9397
pose mover:0 turn 1195:-0.4226,0,0,0.9063 1200:-0.5,0,0,0.866 1205:-0.5736,0,0,0.8192 1210:-0.6428,0,0,0.766 1215:-0.7071,0,0,0.7071
pose mover:0 turn 1216:-0.7193,0,0,0.6947
pose mover:1 turn 0:1,0,0,0 5:0.9962,0,0,0.0872 10:0.9848,0,0,0.1736 15:0.9659,0,0,0.2588 20:0.9397,0,0,0.342 25:0.9063,0,0,0.4226
pose mover:1 turn 30:0.866,0,0,0.5 35:0.8192,0,0,0.5736 40:0.766,0,0,0.6428 45:0.7071,0,0,0.7071 50:0.6428,0,0,0.766 55:0.5736,0,0,0.8192
pose mover:1 turn 60:0.5,0,0,0.866 65:0.4226,0,0,0.9063 70:0.342,0,0,0.9397 75:0.2588,0,0,0.9659 80:0.1736,0,0,0.9848
pose mover:1 turn 85:0.0872,0,0,0.9962 90:0,0,0,1 95:-0.0872,0,0,0.9962 100:-0.1736,0,0,0.9848 105:-0.2588,0,0,0.9659
pose mover:1 turn 110:-0.342,0,0,0.9397 115:-0.4226,0,0,0.9063 120:-0.5,0,0,0.866 125:-0.5736,0,0,0.8192 130:-0.6428,0,0,0.766
pose mover:1 turn 135:-0.7071,0,0,0.7071 140:-0.766,0,0,0.6428 145:-0.8192,0,0,0.5736 150:-0.866,0,0,0.5 155:-0.9063,0,0,0.4226
pose mover:1 turn 160:-0.9397,0,0,0.342 165:-0.9659,0,0,0.2588 170:-0.9848,0,0,0.1736 175:-0.9962,0,0,0.0872 180:-1,0,0,0
pose mover:1 turn 185:-0.9962,0,0,-0.0872 190:-0.9848,0,0,-0.1736 195:-0.9659,0,0,-0.2588 200:-0.9397,0,0,-0.342 205:-0.9063,0,0,-0.4226
pose mover:1 turn 210:-0.866,0,0,-0.5 215:-0.8192,0,0,-0.5736 220:-0.766,0,0,-0.6428 225:-0.7071,0,0,-0.7071 230:-0.6428,0,0,-0.766
pose mover:1 turn 235:-0.5736,0,0,-0.8192 240:-0.5,0,0,-0.866 245:-0.4226,0,0,-0.9063 250:-0.342,0,0,-0.9397 255:-0.2588,0,0,-0.9659
pose mover:1 turn 260:-0.1736,0,0,-0.9848 265:-0.0872,0,0,-0.9962 270:0,0,0,-1 275:0.0872,0,0,-0.9962 280:0.1736,0,0,-0.9848
pose mover:1 turn 285:0.2588,0,0,-0.9659 290:0.342,0,0,-0.9397 295:0.4226,0,0,-0.9063 300:0.5,0,0,-0.866 305:0.5736,0,0,-0.8192
pose mover:1 turn 310:0.6428,0,0,-0.766 315:0.7071,0,0,-0.7071 320:0.766,0,0,-0.6428 325:0.8192,0,0,-0.5736 330:0.866,0,0,-0.5
pose mover:1 turn 335:0.9063,0,0,-0.4226 340:0.9397,0,0,-0.342 345:0.9659,0,0,-0.2588 350:0.9848,0,0,-0.1736 355:0.9962,0,0,-0.0872
pose mover:1 turn 360:1,0,0,0 365:0.9962,0,0,0.0872 370:0.9848,0,0,0.1736 375:0.9659,0,0,0.2588 380:0.9397,0,0,0.342 385:0.9063,0,0,0.4226
pose mover:1 turn 390:0.866,0,0,0.5 395:0.8192,0,0,0.5736 400:0.766,0,0,0.6428 405:0.7071,0,0,0.7071 410:0.6428,0,0,0.766
pose mover:1 turn 415:0.5736,0,0,0.8192 420:0.5,0,0,0.866 425:0.4226,0,0,0.9063 430:0.342,0,0,0.9397 435:0.2588,0,0,0.9659
pose mover:1 turn 440:0.1736,0,0,0.9848 445:0.0872,0,0,0.9962 450:0,0,0,1 455:-0.0872,0,0,0.9962 460:-0.1736,0,0,0.9848
pose mover:1 turn 465:-0.2588,0,0,0.9659 470:-0.342,0,0,0.9397 475:-0.4226,0,0,0.9063 480:-0.5,0,0,0.866 485:-0.5736,0,0,0.8192
pose mover:1 turn 490:-0.6428,0,0,0.766 495:-0.7071,0,0,0.7071 500:-0.766,0,0,0.6428 505:-0.8192,0,0,0.5736 510:-0.866,0,0,0.5
pose mover:1 turn 515:-0.9063,0,0,0.4226 520:-0.9397,0,0,0.342 525:-0.9659,0,0,0.2588 530:-0.9848,0,0,0.1736 535:-0.9962,0,0,0.0872
pose mover:1 turn 540:-1,0,0,0 545:-0.9962,0,0,-0.0872 550:-0.9848,0,0,-0.1736 555:-0.9659,0,0,-0.2588 560:-0.9397,0,0,-0.342
pose mover:1 turn 565:-0.9063,0,0,-0.4226 570:-0.866,0,0,-0.5 575:-0.8192,0,0,-0.5736 580:-0.766,0,0,-0.6428 585:-0.7071,0,0,-0.7071
pose mover:1 turn 590:-0.6428,0,0,-0.766 595:-0.5736,0,0,-0.8192 600:-0.5,0,0,-0.866 605:-0.4226,0,0,-0.9063 610:-0.342,0,0,-0.9397
pose mover:1 turn 615:-0.2588,0,0,-0.9659 620:-0.1736,0,0,-0.9848 625:-0.0872,0,0,-0.9962 630:0,0,0,-1 635:0.0872,0,0,-0.9962
pose mover:1 turn 640:0.1736,0,0,-0.9848 645:0.2588,0,0,-0.9659 650:0.342,0,0,-0.9397 655:0.4226,0,0,-0.9063 660:0.5,0,0,-0.866
pose mover:1 turn 665:0.5736,0,0,-0.8192 670:0.6428,0,0,-0.766 675:0.7071,0,0,-0.7071 680:0.766,0,0,-0.6428 685:0.8192,0,0,-0.5736
pose mover:1 turn 690:0.866,0,0,-0.5 695:0.9063,0,0,-0.4226 700:0.9397,0,0,-0.342 705:0.9659,0,0,-0.2588 710:0.9848,0,0,-0.1736
pose mover:1 turn 715:0.9962,0,0,-0.0872 720:1,0,0,0 725:0.9962,0,0,0.0872 730:0.9848,0,0,0.1736 735:0.9659,0,0,0.2588
pose mover:1 turn 740:0.9397,0,0,0.342 745:0.9063,0,0,0.4226 750:0.866,0,0,0.5 755:0.8192,0,0,0.5736 760:0.766,0,0,0.6428
pose mover:1 turn 765:0.7071,0,0,0.7071 770:0.6428,0,0,0.766 775:0.5736,0,0,0.8192 780:0.5,0,0,0.866 785:0.4226,0,0,0.9063
pose mover:1 turn 790:0.342,0,0,0.9397 795:0.2588,0,0,0.9659 800:0.1736,0,0,0.9848 805:0.0872,0,0,0.9962 810:0,0,0,1 815:-0.0872,0,0,0.9962
pose mover:1 turn 820:-0.1736,0,0,0.9848 825:-0.2588,0,0,0.9659 830:-0.342,0,0,0.9397 835:-0.4226,0,0,0.9063 840:-0.5,0,0,0.866
pose mover:1 turn 845:-0.5736,0,0,0.8192 850:-0.6428,0,0,0.766 855:-0.7071,0,0,0.7071 860:-0.766,0,0,0.6428 865:-0.8192,0,0,0.5736
pose mover:1 turn 870:-0.866,0,0,0.5 875:-0.9063,0,0,0.4226 880:-0.9397,0,0,0.342 885:-0.9659,0,0,0.2588 890:-0.9848,0,0,0.1736
pose mover:1 turn 895:-0.9962,0,0,0.0872 900:-1,0,0,0 905:-0.9962,0,0,-0.0872 910:-0.9848,0,0,-0.1736 915:-0.9659,0,0,-0.2588
pose mover:1 turn 920:-0.9397,0,0,-0.342 925:-0.9063,0,0,-0.4226 930:-0.866,0,0,-0.5 935:-0.8192,0,0,-0.5736 940:-0.766,0,0,-0.6428
pose mover:1 turn 945:-0.7071,0,0,-0.7071 950:-0.6428,0,0,-0.766 955:-0.5736,0,0,-0.8192 960:-0.5,0,0,-0.866 965:-0.4226,0,0,-0.9063
pose mover:1 turn 970:-0.342,0,0,-0.9397 975:-0.2588,0,0,-0.9659 980:-0.1736,0,0,-0.9848 985:-0.0872,0,0,-0.9962 990:0,0,0,-1
pose mover:1 turn 995:0.0872,0,0,-0.9962 1000:0.1736,0,0,-0.9848 1005:0.2588,0,0,-0.9659 1010:0.342,0,0,-0.9397 1015:0.4226,0,0,-0.9063
pose mover:1 turn 1020:0.5,0,0,-0.866 1025:0.5736,0,0,-0.8192 1030:0.6428,0,0,-0.766 1035:0.7071,0,0,-0.7071 1040:0.766,0,0,-0.6428
pose mover:1 turn 1045:0.8192,0,0,-0.5736 1050:0.866,0,0,-0.5 1055:0.9063,0,0,-0.4226 1060:0.9397,0,0,-0.342 1065:0.9659,0,0,-0.2588
pose mover:1 turn 1070:0.9848,0,0,-0.1736 1075:0.9962,0,0,-0.0872 1080:1,0,0,0 1085:0.9962,0,0,0.0872 1090:0.9848,0,0,0.1736
pose mover:1 turn 1095:0.9659,0,0,0.2588 1100:0.9397,0,0,0.342 1105:0.9063,0,0,0.4226 1110:0.866,0,0,0.5 1115:0.8192,0,0,0.5736
pose mover:1 turn 1120:0.766,0,0,0.6428 1125:0.7071,0,0,0.7071 1130:0.6428,0,0,0.766 1135:0.5736,0,0,0.8192 1140:0.5,0,0,0.866
pose mover:1 turn 1145:0.4226,0,0,0.9063 1150:0.342,0,0,0.9397 1155:0.2588,0,0,0.9659 1160:0.1736,0,0,0.9848 1165:0.0872,0,0,0.9962
pose mover:1 turn 1170:0,0,0,1 1175:-0.0872,0,0,0.9962 1180:-0.1736,0,0,0.9848 1185:-0.2588,0,0,0.9659 1190:-0.342,0,0,0.9397
pose mover:1 turn 1195:-0.4226,0,0,0.9063 1200:-0.5,0,0,0.866 1205:-0.5736,0,0,0.8192 1210:-0.6428,0,0,0.766 1215:-0.7071,0,0,0.7071
pose mover:1 turn 1216:-0.7193,0,0,0.6947
pose mover:2 turn 0:1,0,0,0 5:0.9962,0,0,0.0872 10:0.9848,0,0,0.1736 15:0.9659,0,0,0.2588 20:0.9397,0,0,0.342 25:0.9063,0,0,0.4226
pose mover:2 turn 30:0.866,0,0,0.5 35:0.8192,0,0,0.5736 40:0.766,0,0,0.6428 45:0.7071,0,0,0.7071 50:0.6428,0,0,0.766 55:0.5736,0,0,0.8192
pose mover:2 turn 60:0.5,0,0,0.866 65:0.4226,0,0,0.9063 70:0.342,0,0,0.9397 75:0.2588,0,0,0.9659 80:0.1736,0,0,0.9848
pose mover:2 turn 85:0.0872,0,0,0.9962 90:0,0,0,1 95:-0.0872,0,0,0.9962 100:-0.1736,0,0,0.9848 105:-0.2588,0,0,0.9659
pose mover:2 turn 110:-0.342,0,0,0.9397 115:-0.4226,0,0,0.9063 120:-0.5,0,0,0.866 125:-0.5736,0,0,0.8192 130:-0.6428,0,0,0.766
pose mover:2 turn 135:-0.7071,0,0,0.7071 140:-0.766,0,0,0.6428 145:-0.8192,0,0,0.5736 150:-0.866,0,0,0.5 155:-0.9063,0,0,0.4226
pose mover:2 turn 160:-0.9397,0,0,0.342 165:-0.9659,0,0,0.2588 170:-0.9848,0,0,0.1736 175:-0.9962,0,0,0.0872 180:-1,0,0,0
pose mover:2 turn 185:-0.9962,0,0,-0.0872 190:-0.9848,0,0,-0.1736 195:-0.9659,0,0,-0.2588 200:-0.9397,0,0,-0.342 205:-0.9063,0,0,-0.4226
pose mover:2 turn 210:-0.866,0,0,-0.5 215:-0.8192,0,0,-0.5736 220:-0.766,0,0,-0.6428 225:-0.7071,0,0,-0.7071 230:-0.6428,0,0,-0.766
pose mover:2 turn 235:-0.5736,0,0,-0.8192 240:-0.5,0,0,-0.866 245:-0.4226,0,0,-0.9063 250:-0.342,0,0,-0.9397 255:-0.2588,0,0,-0.9659
pose mover:2 turn 260:-0.1736,0,0,-0.9848 265:-0.0872,0,0,-0.9962 270:0,0,0,-1 275:0.0872,0,0,-0.9962 280:0.1736,0,0,-0.9848
pose mover:2 turn 285:0.2588,0,0,-0.9659 290:0.342,0,0,-0.9397 295:0.4226,0,0,-0.9063 300:0.5,0,0,-0.866 305:0.5736,0,0,-0.8192
pose mover:2 turn 310:0.6428,0,0,-0.766 315:0.7071,0,0,-0.7071 320:0.766,0,0,-0.6428 325:0.8192,0,0,-0.5736 330:0.866,0,0,-0.5
pose mover:2 turn 335:0.9063,0,0,-0.4226 340:0.9397,0,0,-0.342 345:0.9659,0,0,-0.2588 350:0.9848,0,0,-0.1736 355:0.9962,0,0,-0.0872
pose mover:2 turn 360:1,0,0,0 365:0.9962,0,0,0.0872 370:0.9848,0,0,0.1736 375:0.9659,0,0,0.2588 380:0.9397,0,0,0.342 385:0.9063,0,0,0.4226
pose mover:2 turn 390:0.866,0,0,0.5 395:0.8192,0,0,0.5736 400:0.766,0,0,0.6428 405:0.7071,0,0,0.7071 410:0.6428,0,0,0.766
pose mover:2 turn 415:0.5736,0,0,0.8192 420:0.5,0,0,0.866 425:0.4226,0,0,0.9063 430:0.342,0,0,0.9397 435:0.2588,0,0,0.9659
pose mover:2 turn 440:0.1736,0,0,0.9848 445:0.0872,0,0,0.9962 450:0,0,0,1 455:-0.0872,0,0,0.9962 460:-0.1736,0,0,0.9848
pose mover:2 turn 465:-0.2588,0,0,0.9659 470:-0.342,0,0,0.9397 475:-0.4226,0,0,0.9063 480:-0.5,0,0,0.866 485:-0.5736,0,0,0.8192
pose mover:2 turn 490:-0.6428,0,0,0.766 495:-0.7071,0,0,0.7071 500:-0.766,0,0,0.6428 505:-0.8192,0,0,0.5736 510:-0.866,0,0,0.5
pose mover:2 turn 515:-0.9063,0,0,0.4226 520:-0.9397,0,0,0.342 525:-0.9659,0,0,0.2588 530:-0.9848,0,0,0.1736 535:-0.9962,0,0,0.0872
pose mover:2 turn 540:-1,0,0,0 545:-0.9962,0,0,-0.0872 550:-0.9848,0,0,-0.1736 555:-0.9659,0,0,-0.2588 560:-0.9397,0,0,-0.342
pose mover:2 turn 565:-0.9063,0,0,-0.4226 570:-0.866,0,0,-0.5 575:-0.8192,0,0,-0.5736 580:-0.766,0,0,-0.6428 585:-0.7071,0,0,-0.7071
pose mover:2 turn 590:-0.6428,0,0,-0.766 595:-0.5736,0,0,-0.8192 600:-0.5,0,0,-0.866 605:-0.4226,0,0,-0.9063 610:-0.342,0,0,-0.9397
pose mover:2 turn 615:-0.2588,0,0,-0.9659 620:-0.1736,0,0,-0.9848 625:-0.0872,0,0,-0.9962 630:0,0,0,-1 635:0.0872,0,0,-0.9962
pose mover:2 turn 640:0.1736,0,0,-0.9848 645:0.2588,0,0,-0.9659 650:0.342,0,0,-0.9397 655:0.4226,0,0,-0.9063 660:0.5,0,0,-0.866
pose mover:2 turn 665:0.5736,0,0,-0.8192 670:0.6428,0,0,-0.766 675:0.7071,0,0,-0.7071 680:0.766,0,0,-0.6428 685:0.8192,0,0,-0.5736
pose mover:2 turn 690:0.866,0,0,-0.5 695:0.9063,0,0,-0.4226 700:0.9397,0,0,-0.342 705:0.9659,0,0,-0.2588 710:0.9848,0,0,-0.1736
pose mover:2 turn 715:0.9962,0,0,-0.0872 720:1,0,0,0 725:0.9962,0,0,0.0872 730:0.9848,0,0,0.1736 735:0.9659,0,0,0.2588
pose mover:2 turn 740:0.9397,0,0,0.342 745:0.9063,0,0,0.4226 750:0.866,0,0,0.5 755:0.8192,0,0,0.5736 760:0.766,0,0,0.6428
pose mover:2 turn 765:0.7071,0,0,0.7071 770:0.6428,0,0,0.766 775:0.5736,0,0,0.8192 780:0.5,0,0,0.866 785:0.4226,0,0,0.9063
pose mover:2 turn 790:0.342,0,0,0.9397 795:0.2588,0,0,0.9659 800:0.1736,0,0,0.9848 805:0.0872,0,0,0.9962 810:0,0,0,1 815:-0.0872,0,0,0.9962
pose mover:2 turn 820:-0.1736,0,0,0.9848 825:-0.2588,0,0,0.9659 830:-0.342,0,0,0.9397 835:-0.4226,0,0,0.9063 840:-0.5,0,0,0.866
pose mover:2 turn 845:-0.5736,0,0,0.8192 850:-0.6428,0,0,0.766 855:-0.7071,0,0,0.7071 860:-0.766,0,0,0.6428 865:-0.8192,0,0,0.5736
pose mover:2 turn 870:-0.866,0,0,0.5 875:-0.9063,0,0,0.4226 880:-0.9397,0,0,0.342 885:-0.9659,0,0,0.2588 890:-0.9848,0,0,0.1736
pose mover:2 turn 895:-0.9962,0,0,0.0872 900:-1,0,0,0 905:-0.9962,0,0,-0.0872 910:-0.9848,0,0,-0.1736 915:-0.9659,0,0,-0.2588
pose mover:2 turn 920:-0.9397,0,0,-0.342 925:-0.9063,0,0,-0.4226 930:-0.866,0,0,-0.5 935:-0.8192,0,0,-0.5736 940:-0.766,0,0,-0.6428
pose mover:2 turn 945:-0.7071,0,0,-0.7071 950:-0.6428,0,0,-0.766 955:-0.5736,0,0,-0.8192 960:-0.5,0,0,-0.866 965:-0.4226,0,0,-0.9063
pose mover:2 turn 970:-0.342,0,0,-0.9397 975:-0.2588,0,0,-0.9659 980:-0.1736,0,0,-0.9848 985:-0.0872,0,0,-0.9962 990:0,0,0,-1
pose mover:2 turn 995:0.0872,0,0,-0.9962 1000:0.1736,0,0,-0.9848 1005:0.2588,0,0,-0.9659 1010:0.342,0,0,-0.9397 1015:0.4226,0,0,-0.9063
pose mover:2 turn 1020:0.5,0,0,-0.866 1025:0.5736,0,0,-0.8192 1030:0.6428,0,0,-0.766 1035:0.7071,0,0,-0.7071 1040:0.766,0,0,-0.6428
pose mover:2 turn 1045:0.8192,0,0,-0.5736 1050:0.866,0,0,-0.5 1055:0.9063,0,0,-0.4226 1060:0.9397,0,0,-0.342 1065:0.9659,0,0,-0.2588
pose mover:2 turn 1070:0.9848,0,0,-0.1736 1075:0.9962,0,0,-0.0872 1080:1,0,0,0 1085:0.9962,0,0,0.0872 1090:0.9848,0,0,0.1736
pose mover:2 turn 1095:0.9659,0,0,0.2588 1100:0.9397,0,0,0.342 1105:0.9063,0,0,0.4226 1110:0.866,0,0,0.5 1115:0.8192,0,0,0.5736
pose mover:2 turn 1120:0.766,0,0,0.6428 1125:0.7071,0,0,0.7071 1130:0.6428,0,0,0.766 1135:0.5736,0,0,0.8192 1140:0.5,0,0,0.866
pose mover:2 turn 1145:0.4226,0,0,0.9063 1150:0.342,0,0,0.9397 1155:0.2588,0,0,0.9659 1160:0.1736,0,0,0.9848 1165:0.0872,0,0,0.9962
pose mover:2 turn 1170:0,0,0,1 1175:-0.0872,0,0,0.9962 1180:-0.1736,0,0,0.9848 1185:-0.2588,0,0,0.9659 1190:-0.342,0,0,0.9397
pose mover:2 turn 1195:-0.4226,0,0,0.9063 1200:-0.5,0,0,0.866 1205:-0.5736,0,0,0.8192 1210:-0.6428,0,0,0.766 1215:-0.7071,0,0,0.7071
pose mover:2 turn 1216:-0.7193,0,0,0.6947
pose mover:0 angle 0:0 1216:2432
pose mover:1 angle 0:0 1216:2432
pose mover:2 angle 0:0 1216:2432
check all 0 Gy/RO$eeZpHSSXTVLTbL-$FOed.gfSg%CDweMVt&VcfNmcv?vzHfgRz?et!WoT!hL?M*lr&PxN%QsZI%LCcEkMfAMPgG*K$U&bLQ!njFC.T!s!M.xST.NnLe
check all 40 LUi/+.JIqfKlaYRHwqU-UfM!%?.gdKTIxaEh*fzPCepiFBK%j.t?m$fvPj-RK;iygb.dHlfV%Mi*yvVmBOOWAWz&yW.h;+Y.&Ltv;SbJKOhLiCSqH;xXv%Gu
check all 80 Y+BNUfVNzEKBQoqYmNIldLqRnaQaKQGpt?J$zlZwaE$Rt;Lyqfo$asO@NHesi@ZTtG!ZaZbchdbBm&CYo*AzJiOs*Z%E;COTfqK/GyUAmRsXmJdYnriu+oiU
check all 120 SxRD.&!R*CJKDiu-ShwEUL/VopoclcosmwPlL-m-?Wmmo*fzwr!!FcKZTZf%a$j;*&+nPYwplmbiGoAebmvPoY?RbtHMp;SKifgPMPMxty@CWHOZLHTZMLE.
check all 160 uaJh.x&%?O?Z?HV!OE;J/S?.elcq?$RVsfOWObUWSafmYvM$ykTSM-vvFG.nijB;TTyBW;OTBiRuhBD!%Hq.YanT@okxGKkcLeCJddiXSetJzVpCapT-ryzt
check all 200 UnLJvg+qtEYM-Fosx%@;-bRzhZxaG.wGT;TPdSaC@$-eGGtZK-LG@Ohjd.xYQCluDcCtR?HALS/ruq!HT-tvN@@CUtHWdL@qtZIXm.nGQ!OFZub/Z&afpjMs
check all 240 HVv$;nb+UBrl/iFQpnvK.G%hmZIk/Z!rVDQS.MI&lJR?U&jj&JsHhSSTe*pBfueiSLBmnmmmGf&lBG/?oLYXsSCqsLsZ&ezn/Clj%XaU;DJ@mdPIkvUh%m+Y
check all 280 ULiSC./VHqt;tttDTn--?aNEgcq*AXH!MDBeZWTiTorPP%Plk-jXnGKziqBUIuS!/a;al@CurA.&B!y&E$AOY@.aT@aZdoqXWW/nwYUXKcAb+FJLmY+RuVlS
check all 320 *sk?tgS!bCbAgqNH;WvMbje+NYrK+qPQ/&s;zbxkxxZa;zpNYuYBB*$$FiWuvOrQT?C.dodUO?x@aE%?f.Bnf/cK?*@LIlce?aLi%WA+/Zvkp!VyqP;DYdcS
check all 360 qCinnNmz*uPSa!cRhLWeCPOuQRAewDUlAlkIw;;.Su$FNWj-yTObgagd!Z&?n-QsOoKZoyO&Bbk!lTMd$VPPobo-SM&@;O-D$u+JUdUNrgR%ZMyEyg&Xo@qb
check all 400 vusOrydXUZC;EnWLkeiNLTbAPKEu+&Njtsff.Qao$deEC%e+kSFLDcvoMDhPlpyU&bHaoNplfJ*vWdq;*AuOyLxkQqn-xT/hQ.BU!hC$jUZWOM@edT+rLelf
check all 440 SAJGSuJrOleBv@eF*HcCuiVi+FTfaUQFRbNCKmpKKCIiqfphwnX--N$T&ChVRNPew$PfL&tKgwiJddgEvLIhFRK.OvyCvPYDmnQqNwkrvdqvj/Jv;HkpAidX
check all 480 NfRzYLY*t?lbY@.kbVaX$EoOjTww;bKmGZ$kwsuYjA-.M+@XxPfndpObXnaTg$nlYc@@?FvxzzHh@vJfmfQ-b*bLI?RPBmUiHSJj$cBGj;loVq;JsHF@B-os
check all 520 GoOffTl$CD/JH?QDh+up%gCjQvEx/ylyILDiVblXXBtKl/vmek!!j$LXAWbnuUYGXC+SXxQu@QvHSJ-S%BhmokOUuvIzO+-%jZ!wSnIqvNHni*Vg$N@vTtl*
check all 560 uAF;r@xhAH/Ec?-@BFb!cW-aRN/&h.vgtw$J!*SEbv.?QQrLlFFYsJyvP$xNDd.OnSFa$s-u?aKgeUtE+OVo+OXvx?MwsVPHIB-YgCP&?-XkiPMnofFGVm!-
check all 600 $Xi*vmpMKXXSWoTsEPfscgX?YWj&rjxzdhnBN@uVxk!DVl-Sf@*fbHcrFIQTcN!UXnnsVlyS;lpVN.w%@kJzx+ZOg.YLG-hx*qBFQLhgfxGJXVOfycJGOy!f
check all 640 E?nVrtTZxS-acXF;GbV+*gaT/h!TEqbpmdkrto!a.@wD+WUlO+yUoPM/hWXFZWNkKRodDA-eAAiWsq;udRL$xb+SldBAmsCNi$Htom?h$OjxSIJkBV?tDC-x
check all 680 upafoz$gpR$$apUBzgYx/KAPLeR?*zeMwgg-RvknNHa;QQU%+t-QRSn?zfYhc-iUxQNOiaYdjUy-ufXTtt?x*tB!H;yYv@;mXG%fmlJDNKx-BYGrO%OX!X;U
check all 720 bG&wGiVErulxipDH?KF*bucAg*UGuwMAZHdCiD*JuARLItgaJY;OAI$RDyit%iE?H-%PaNdOx$fnB.ppASSp-kppF/@Nkz!cmkJWsMCkW/BZ-ukAb!Fpcb?i
check all 760 zDbNQH@vRYRC*kFrb!gZuthYkpIxdmsU@trr-ip&Bcf&GFKhgqFyVPV*PUdUdyPXMjH.Tj&.Rl*?itp&sKaIr$LrGvLrp/hGV.Jkfu&whtytzcOmVlLHeOM.
check all 800 qKwM-XPu+YbKXrHkraUq$IH%HYhThACcKBOa;fDkgA-;PDGpq?kC-+naGAl-EDQjaR;Xe+EZKAQgM.+OynH@cNvav$WFq-vTYqMck!HSUONPEEu;DJnsas*B
check all 840 r/@Zc;OCN$jXx&htu&ird-sPFAz?OBs*zFf*xzxz/O+@@XiTFPu@u+%LUgWWS-QHybz;uosTeaCU/Cmdme@X.ApnbAJKIdlQ.saTvY.+U-JL-Uwc.@tTUXim
check all 880 zTlL%PCGSxQwt;%vJyWj?nKdRIfM*j&ZEAfKdyMEG;/KNcF.P%Uk?qu/VYJJAaxKSfkUPRCpSwsK+aO&kvkyQ;NQpiSe*RLY@gmw?@F;M*&?MLBXqSz-HOwH
check all 920 cPIQZcQVe$TFhJMDYI;Ixb%.qAyqydrixWjWJaLn;XXSZAD/$jq*sJPhyM-Onar*oSwEgPT+yS/pVhvGYCof?FLwalWdk-VNSaR$IM@.IKnRQgn+$**reMdj
check all 960 KYtsxjzKDPvnB$X?jzCi.XPXvgMz?BJPyaTIcqCq*aGe@M+XfBnGgLN.VtwHDCNNurEhr&Pc?.Ggp%hguQgOAg-Qwqx/DAdTBkuXts/SqW+rlRTGHHXS&y&e
check all 1000 CPuuFX-jTKH.R.zjLKBsZ!VJeSsD/WxBTmixSqdcQgH!FTGqEIFdHz@sosU&&&x/VGkFtaqDzEsRTNu-.gT-;ySHacj+&CpslkDOkz;in;soUp%NMTkeFjmA
check all 1040 BG/fo?WHyKB.fO$$NEMsOFcKNJQYpYqC?MtHE@gQq/$cacqwIbjZBg&wQUcj*q;xLhLZjyCWXNLq?zYMlRIanocmrPafe*DpgVpiQUf.vDMOfQWC.BLR!aDD
check all 1080 etQdwP&ivpCOwtDxsbbihWzfkYRG*GsZBm/hAW&EYoGHtFa*JrQearxE?-F*cOmqGOY&IJFQYYGnFK&&xEnngU%THCY&US;R%Xn$;BwO%nNQAdqUC-UneWOK
check all 1120 RWsvszNZDOE;BSB%mgORUgpJtXnReRfieDKR&hU.zpuA&sM@OpYltlP*GinKmNGSUAnSl.FQ!I!r/tOYtldT?O.hc;tyHnnxhmn@RI&K&+;xcRZ/s?bPB$sy
check all 1160 ZmEOVER+ypQTL/L&ew!xIWCfg$wE!Ko@$qn?Rqaxrk!kC;HBM+NTF+efVdk!+U;Ti/+HEOL%lie;LlPmMuEqUM%k-iywg@COn@&@dSHwS&WipBXIwqR*jDmF
check all 1200 /mGjIz+XeWHGRhO@yQ;aMhHLrkONsSLtwi?A;aljL;gEB.lro.l
check input 0 qeH3gc6n23r2Rt2OF3l3I3G3*3D3z11M3z6Tz6VR1zVJ6.3%3g3%3g7v3g11v3g7H3g7%3g3%3g7v3g7%3g3v3g7o3z3EVGV2v3;3L3r215S3r43A3r23A3r
check input 559 o3M7r43K3r43K3r43K3r43K3r39K3r39K3r35K3r35K3r31K3r31K3r31K3r27K3r27K3r23K3r19K3r19K3r15K3r11K3I
check rider 0 LuXflmveuNzr/XJVwoMWkrOjGx1IyYdW@*!iVpA1LvH$Bo!dzpyfV!;xHpNjHkxM?bMRvAtXFy+-IBfC;HL-1zO.fSbMRJry!S@w?exgAhZaY?Im+uYLP.Yu
check rider 120 OH%yrYRPwHa+a+wYxf+f*L*&qkoU?;.BOMUIYG.hUMZyauHnotY?vhBFTfKuN%Lc!DrfXuXCrdAFaf1Eiwmyc/CHLA;dm1l$eydr*;-DmyYFRE+$EUwU@!Qq
check rider 240 uNJ-V&P*ctpXOgdmebGvWG;c!gK1VdxmFgKYiRtwXHYgebN&I+GLhSaFTc!fPEg!SzdgkD?DH.xui@hEgkUYyxONkui/qe/c!KmFrs!Ro1V/X1Dc1jdqXbaU
check rider 360 x&LP$N.XjUKebFNjq!RjHKNUsBlfkyA-iwuB&YdmCuLqCju+TvaeqeMHnTA?/l@dqtxDrwedzP&s/u/XTOdqry/zt*-xjDew?WVkmeVcMkmK&lP@aEa%eEKi
check rider 481 GRgVqH?QRFKfLf&BZAkC@RTnpsfbXBojpA?viZKRkGx&CNnWM!LSAmVsT;czD%?FykghjI+h/Ujt%mbh@*ELKYPoxs?AqUr;&vYx/mS/exzvMQ$cgnCSeqyW
check rider 601 b-xpsQFE-iJUY!L$b-YtV@IrpPpX&OT*synHCiLlomw+yjg!*aBpgMaklD.Fv-OQDQNkRUw?&-F$e&Ib?cJqovpl1pihkaGekEAuOA@OM*B+&%Vc1YGSnmD@
check rider 721 jpKwTxPMabRBwRZemTEDSU@mYGb-CAU?MkLNfrQi/m@C;OZc%Ip&Y+d@BM/P/ByNYAG1$DYshsgegF.AeBJ*CE*BcXe@Q@h;fq/ql+ns!f!tWtlNEqNHJTV;
check rider 841 %-IxcEsuSdBDdC*KFBjunQ$Trc?VCn&j*$@r1@x;ywrJh&IAJodY@S/Gr1ElZRpqF@/%1Xp;GDX/EivFoEWQfH$Gh1O$vBMBJPC*IlI?zP1kqEtaBlv-$rpO
check rider 961 GDwGm-H-q/;&aQWZPHJxr.vDV@sv-DPc@XRFiUXjM?FTOiKZWy-x/?oP%!br+M1@frBEfPeiAV.uK!&*z-igRdTJ+as$qxov@F1hRuoiHbNIOiUjyeNtTdTc
check rider 1081 mZ%ZCOd;rJ1ebZfdNWvRv-1jruV!-m&pEKZ.z*vHTX!bqCAy1?sxAoIo@/.kNfhI*eiRrZMX!VhyshNV/kyLHbf$;iRDhUiFb.n%&YOuix$cO;W@HC*-XsTR
check rider 1201 r@*ZutygrwhebdCg
check timing 0 bdFhjhOmCnD$j;Te&qljkekLmkueKAFVQhls-bYsFvEH&G55NKZcLeCs;rcrju%cEIMFlUpPCtADEmVEAdRbjYhEntr+ZI&Q?u+rZxnHpG%;oN1FLBoFEThU
check timing 173 q!YCd*qFWkyxkPJ*bAJ@P!cx%We$37P*CdajQYBMTlJFGKFIfh/!V*byLF!WMiBLpYe!*-gLzZ%+sZp@!uLfkFVxRGDjonaP1plq;PV1kmN%KfA&u*-WjJfg
check timing 328 Pu@vUDb
check grabber 0 ALEPTMwFia+y&N%enNEg-*zHO-mZz?+IfyAKyLAQ1Ug3HlWXiJ&C?U$kQaYPWG-$w@ZMr?CXDxIYkqrqTX/cI+vbmnx%c10MtOQe%GjsOcyTs/!z$z$Jk!D&
check grabber 130 eCohJas$XKwekZsgVUTvwQ&?*e.IAstBk;dyeWqn@IzJ%zBG*E;BKC/L*mDpzradjVxs?WHIUFwd-pxPOPOeoMeCSy/JU!AmleOFBi.JXzjSh-;$bD-uT%MT
check grabber 250 ;Mi+UwM+wDEOZ?nKNUVbvZfryO.KfE*@GfwHj?ah&YV/FhvGmvoSK%fbTOd/-iX!AHqcTa/XF*XJUSFw*tZXeDF?rFjuCNeAqtqNOklyG;?UYjnR&nOXpLQy
check grabber 370 Hcd$zAnZWb/LPqMb*NEOusiYcaSWgbZxc/-uJskrOdSPyqIBhgKnR.MmatDmR!;+v&%CLDN+uly;Ek!CLaRBmxE!MXQ;&Mo&*EVyAVN/THXYsPZwI&IxOX&E
check grabber 490 fzdho?-v+rF@ogBzbdzJ%Fb;bkPzEgjukhR?NCZlQvoO*rjs$jxSyNYUHc.*!gRGqRAmngEVXNm;zwfbvf&@ZvyedhJWHD@$c;zFd*cFr1gRsU;leWGtNYVY
check grabber 610 doVjKN!j&A+TL?xdXacfmknQSYFIiCOGSf;VOrl!CeWiYZ*Y-XbNic/j?bw%C!ukLNVaH%jY1jc@kMXxs1C+VSRO-1AIJeiXw!y*OCZ!uJDBjDtJSJgx;jY&
check grabber 730 z@lCBstosPhYHhUIYykcIYLoZl%z*;pRpvn!oDsV-f!A%DhNH@YjZU!.Ga/.LIn*ZTkiXBlOXxA-;B*p;CMHArd/1pqa@flnD-S@?/AI/!hj;?MdbrIOA*.q
check grabber 850 -y*rOxH*sJX!OPbvAzE-SYGxqtrIkGxT?SbnIRIj$AByu!iVI@Tm.jPgl-j.tBXs1Fh!I&hW-Ez$XWUiPlB?pKlDhVRfKDIfjnyvC*MPGfZXp;eH!zfgOrVE
check grabber 970 F+CkaOZ;oyfDnMI$siNspHh*aP@nv%Nhd;%!EMt@ITFOYG/jA@GMYIQCzmi&*yro-wdxsah*Xg@qsFhgCGMB$.1ntSq%;.KLmAj!V.Yp?@fV.1Y&mATkxIt/
check grabber 1090 ksmKVPFpSl!hV$1ZxK*WrbAXe-CVExWnxnv/*WXPyi$IGwOYrG%bpwgoz&mA+tciRP+lCK?j$I&WlYKB@Y.szPjPavmAzgmDV+aJmycodi!U?;&aKkQG;@J!
check grabber 1210 HSDeg*B
check race 0 bL43o58K133+977*
check mover:0 0 FK
check mover:1 0 FK
check mover:2 0 FK
check prop:0 0 $nG+UNv/ebqFl*QzjejrCHO!1?ile%AdvUMAlbBzM!dsgAlKb1SbS%$qJexiHOmHqvHWXA$x+ZqVbGoE%&Ay&OksoQWHFz;/1ZBlfK%D.pIQ+kclO%*;lBEo
check prop:0 120 @NHREoCkMNMDMjSGYL.ONh-FKv*GSFMfMpjx/1V;bjsQqC1YHXiH+S$zFK?sYwBRoleRd%wJb&O@hrPEHDAb%El?F/D.zHLt;JEkdWsikuawLs%XtFPiQ+?w
check prop:0 240 oJXC-;TXS-ZC.%UKAPQgEPe1cXlEpYtpOZo&LT/IlNcExX*L@clx@W+vgDn*CSO;mzq+qB$.AxLeIO%uiGulomyvG*aSrcvO!qzyE.KgSBna-Qx?sI!FtGVM
check prop:0 360 ex%;!/a-?McrZL!iV&/b.+bebz/+dey2jLrXeKuESBYEWB?IywpYzl-LKkdqj+vWwoJN+wE?LyJCADX.Schg@bp$uvt.a?kJBP$U1xMQGCvu-CEpOwR1Jxgc
check prop:0 481 $Fx+nYZ@aXqL%MtwbO.sZ@LBzQmlK*F/+eGrlP*wqzXgpMZLeMx!DFsnxqJZHUDSk%IC*NF&pSVr1Kkx.fJ1$@/f1DaPw.Uo%vahAoY@dEcdz&YKzNt!hYzL
check prop:0 601 cr/yR*mHU&W/?bs$IOEQBjq!kD@dzLKDFn@uSIyEDiWDwxEI;P*buaPEKxkU&;Bk&RrN?jOdNg*%mJhKnVDI@sFPr.QHx$vMNGTSILIj*OEVwqxfh%1Gzb!w
check prop:0 721 /kX.b$heSjpQG+tQkEYBI;C1AoV*ufejC*ectr$mH%zw!/JPWSQF-Q+xX;?WtMOe!BKuo$@HdHmp-pNB$v+Z%OCwfScbE;ch$!nY&Xoer.Qe-.%O&.U!RDlh
check prop:0 841 n+mFIAoqYMolNmR@i!SUdZiVhmnf2*AdFaiV+A.wrD/YXkZjJrDpznJOis+/XiGrkTPFXQ&fkukow@z@MX*O;@o;qwML/nFMmIkDdI;bgrUnSeG&KW$;e$Rl
check prop:0 962 eZiMGpF.1RukUm-OG/o!dPN/aho+Dioizub!jUYNpVyPZB*hl/+ZVE$zrMRLjQP.hkYOGYv1SzO+Fjp/w&SEj?yq-ZGX-*%Qe%Lt*DP$QqlXnuhg;gVLRoZV
check prop:0 1082 LhZE1Y%Zo;bBjr1a.r$WL$&HpPNrIXmT?rW!rAlz?JA+oP/kTiv1-AyDp$F!dStezfAF-AHZ!alszFtkjzQfOs$QWcjDJ+mt!RbPs+$IzNsPrwZB.1!LJ&ZR
check prop:0 1202 ofcN?@?hsUFnBHQ
end bf65239c6c4028f5
