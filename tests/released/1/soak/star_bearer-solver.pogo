pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=star_bearer map=2c345982dab7ca6a tuning=ef1e4f7535ca0326 inputs=8291137930e1b928 ode=bb85c73917633a6b
level star_bearer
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

1 move=0,1 yaw=90
1 move=0,1 yaw=92.47
1 move=0,1 yaw=94.94
1 move=0,1 yaw=97.41
1 move=0,1 yaw=99.88
1 move=0,1 yaw=102.35
1 move=0,1 yaw=104.82
1 move=0,1 yaw=107.29
1 move=0,1 yaw=109.76
1 move=0,1 yaw=112.23
1 move=0,1 yaw=114.7
1 move=0,1 yaw=117.17
1 move=0,1 yaw=119.64
1 move=0,1 yaw=122.11
1 move=0,1 yaw=124.58
1 move=0,1 yaw=127.05
1 move=0,1 yaw=129.52
1 move=0,1 yaw=131.99
1 move=0,1 yaw=134.46
1 move=0,1 yaw=136.93
1 move=0,1 yaw=139.4
1 move=0,1 yaw=141.87
1 move=0,1 yaw=144.34
1 move=0,1 yaw=146.81
1 move=0,1 yaw=149.28
1 move=0,1 yaw=151.75
1 move=0,1 yaw=154.22
1 move=0,1 yaw=156.69
1 move=0,1 yaw=159.16
1 move=0,1 yaw=161.63
1 move=0,1 yaw=164.1
1 move=0,1 yaw=166.57
1 move=0,1 yaw=169.04
1 move=0,1 yaw=171.51
1 move=0,1 yaw=173.98
1 move=0,1 yaw=176.45
1 move=0,1 yaw=178.92
1 move=0,1 yaw=181.39
1 move=0,1 yaw=183.86
1 move=0,1 yaw=186.33
1 move=0,1 yaw=188.8
1 move=0,1 yaw=191.27
1 move=0,1 yaw=193.74
1 move=0,1 yaw=196.21
1 move=0,1 yaw=198.68
1 move=0,1 yaw=201.15
1 move=0,1 yaw=203.62
1 move=0,1 yaw=206.09
1 move=0,1 yaw=208.56
1 move=0,1 yaw=211.03
1 move=0,1 yaw=213.5
1 move=0,1 yaw=215.97
1 move=0,1 yaw=218.44
1 move=0,1 yaw=220.91
1 move=0,1 yaw=223.38
1 move=0,1 yaw=225.85
1 move=0,1 yaw=228.32
1 move=0,1 yaw=230.79
1 move=0,1 yaw=233.26
1 move=0,1 yaw=235.73
1 move=0,1 yaw=238.2
1 move=0,1 yaw=240.67
1 move=0,1 yaw=243.14
1 move=0,1 yaw=245.61
1 move=0,1 yaw=248.08
1 move=0,1 yaw=250.55
1 move=0,1 yaw=253.02
1 move=0,1 yaw=255.49
1 move=0,1 yaw=257.96
1 move=0,1 yaw=260.43
1 move=0,1 yaw=262.9
1 move=0,1 yaw=265.37
1 move=0,1 yaw=267.84
1 move=0,1 yaw=270.31
1 move=0,1 yaw=272.78
1 move=0,1 yaw=275.25
1 move=0,1 yaw=277.72
1 move=0,1 yaw=280.19
1 move=0,1 yaw=282.66
1 move=0,1 yaw=285.13
1 move=0,1 yaw=287.6
1 move=0,1 yaw=290.07
1 move=0,1 yaw=292.54
1 move=0,1 yaw=295.01
1 move=0,1 yaw=297.48
1 move=0,1 yaw=299.95
1 move=0,1 yaw=302.42
1 move=0,1 yaw=304.89
1 move=0,1 yaw=307.36
1 move=0,1 yaw=309.83
1 move=0,1 yaw=312.3
1 move=0,1 yaw=314.77
1 move=0,1 yaw=317.24
1 move=0,1 yaw=319.71
1 move=0,1 yaw=322.18
1 move=0,1 yaw=324.65
1 move=0,1 yaw=327.12
1 move=0,1 yaw=329.59
1 move=0,1 yaw=332.06
1 move=0,1 yaw=334.53
1 move=0,1 yaw=337
1 move=0,1 yaw=339.47
1 move=0,1 yaw=341.94
1 move=0,1 yaw=344.41
1 move=0,1 yaw=346.88
1 move=0,1 yaw=349.35
1 move=0,1 yaw=351.82
1 move=0,1 yaw=354.29
1 move=0,1 yaw=356.76
1 move=0,1 yaw=359.23
1 move=0,1 yaw=1.7
1 move=0,1 yaw=4.17
1 move=0,1 yaw=6.64
1 move=0,1 yaw=9.11
1 move=0,1 yaw=11.58
1 move=0,1 yaw=14.05
1 move=0,1 yaw=16.52
1 move=0,1 yaw=18.99
1 move=0,1 yaw=21.46
1 move=0,1 yaw=23.93
1 move=0,1 yaw=26.4
1 move=0,1 yaw=28.87
1 move=0,1 yaw=10 pitch=-7
1 move=0,1 pitch=-8
4 move=0,1 yaw=11
4 move=0,1 yaw=12
5 move=0,1 yaw=13
4 move=0,1 yaw=14
4 move=0,1 yaw=15 pitch=-7
5 move=0,1 yaw=16
4 move=0,1 yaw=17 pitch=-6
1 move=0,1 yaw=18
4 move=0,1 pitch=-5
1 move=0,1 yaw=19
3 move=0,1 pitch=-4
1 move=0,1 pitch=-3
9 move=0,1 yaw=20
7 move=0,1 yaw=21
2 move=0,1 pitch=-4
3 move=0,1 yaw=22 pitch=-5
4 move=0,1 pitch=-6
2 move=0,1 pitch=-7
1 move=0,1 yaw=23
5 move=0,1 pitch=-8
5 move=0,1 pitch=-9
6 move=0,1 yaw=24 pitch=-10
7 move=0,1 pitch=-11
13 move=0,1 yaw=25
1 move=0,1 pitch=-10
5 move=0,1 yaw=26
4 move=0,1 pitch=-9
3 move=0,1 pitch=-8
3 move=0,1 pitch=-7
2 move=0,1 pitch=-6
9 move=0,1 yaw=27 pitch=-5
8 move=0,1 pitch=-6
1 move=0,1 pitch=-7
2 move=0,1 pitch=-8
1 move=0,1 pitch=-9
2 move=0,1 pitch=-10
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
2 move=0,0.5 pitch=-14
2 move=0,0.5 pitch=-15
1 move=0,0.5 pitch=-16
1 grab move=0,0.5 yaw=28
1 move=0,0.5 yaw=27 pitch=-17
1 charge move=0,1 yaw=312.18 pitch=0
1 charge move=0,1 yaw=310.89
1 charge grab plant move=-0.4,1 yaw=151.97
1 charge grab plant move=-0.4,1 yaw=150.68
1 charge grab plant move=-0.55,0.58 yaw=304.29 pitch=24.71
1 charge grab move=0,0.5 yaw=164.13 pitch=0
1 charge grab move=0,0.5 yaw=162.84
1 grab move=0.85,0.66 yaw=109.36
1 grab move=0.85,0.66 yaw=108.07
1 charge grab plant move=0.75,1 yaw=155.2 pitch=-35.61
1 plant move=0,1 yaw=0 pitch=0
1 plant move=0,1 yaw=358.71
1 charge grab plant move=-0.2,0.81 yaw=17.93
1 charge grab plant move=-0.2,0.81 yaw=16.64
1 charge grab plant move=-0.2,0.81 yaw=15.35
1 charge grab plant move=-0.2,0.81 yaw=14.06
1 charge grab plant move=-0.2,0.81 yaw=12.77
1 charge grab plant move=-0.2,0.81 yaw=11.48
1 charge grab plant move=-0.2,0.81 yaw=10.19
1 charge move=-0.33,1 yaw=306.74 pitch=11.89
1 charge move=-0.33,1 yaw=305.45
1 charge move=-0.33,1 yaw=304.16
1 charge move=0.69,1 yaw=257.86 pitch=53.16
1 charge grab plant move=0,0.06 yaw=45 pitch=-33.65
1 charge grab plant move=0,0.06 yaw=43.71
1 charge grab plant move=0,0.06 yaw=42.42
1 charge grab plant move=0,0.06 yaw=41.13
1 charge grab plant move=0,0.06 yaw=39.84
1 charge grab plant move=0,0.06 yaw=38.55
1 charge grab plant move=0,0.06 yaw=37.26
1 charge move=0.57,1 yaw=313.74 pitch=38.32
1 charge move=0.03,1 yaw=2.41 pitch=0
40 move=-1,1 yaw=156.43
155 charge grab move=0.67,1 yaw=17.74
69 charge move=0,-0.68 yaw=96.41 pitch=-72.58
10 move=0,-0.68
9 charge move=0,-0.68
38 charge move=0,0.13 yaw=225 pitch=0
12 move=0,0.13
5 charge move=0,0.13
1 move=0,1 yaw=145 pitch=-7
3 move=0,1 pitch=-8
3 move=0,1 yaw=144 pitch=-9
3 move=0,1 pitch=-10
2 move=0,1 pitch=-11
1 move=0,1 yaw=143
4 move=0,1 pitch=-12
3 move=0,1 pitch=-13
1 move=0,1 pitch=-14
4 move=0,1 yaw=142
4 move=0,1 pitch=-15
5 move=0,1 yaw=141 pitch=-16
3 move=0,1 pitch=-17
4 move=0,1 yaw=140
4 move=0,1 pitch=-18
4 move=0,1 yaw=139
3 move=0,1 pitch=-19
9 move=0,1 yaw=138
9 move=0,1 yaw=137
11 move=0,1 yaw=136
7 move=0,1 yaw=135 pitch=-18
5 move=0,1 pitch=-17
1 move=0,1 pitch=-16
2 move=0,1 yaw=134
4 move=0,1 pitch=-15
3 move=0,1 pitch=-14
2 move=0,1 pitch=-13
3 move=0,1 pitch=-12
2 move=0,1 pitch=-11
2 move=0,1 yaw=133 pitch=-10
2 move=0,1 pitch=-9
14 move=0,1 pitch=-8
9 move=0,1 pitch=-9
2 move=0,1 pitch=-10
2 move=0,1 pitch=-11
1 move=0,1 yaw=132
2 move=0,1 pitch=-12
4 move=0,1 pitch=-13
3 move=0,1 pitch=-14
3 move=0,1 pitch=-15
5 move=0,1 pitch=-16
5 move=0,1 pitch=-17
7 move=0,1 pitch=-18
13 move=0,1 pitch=-19
1 move=0,1 yaw=131
6 move=0,1 pitch=-18
4 move=0,1 pitch=-17
3 move=0,1 pitch=-16
3 move=0,1 pitch=-15
2 move=0,1 pitch=-14
5 move=0,1 pitch=-15
1 move=0,0.5
4 move=0,0.5 pitch=-16
1 grab move=0,0.5
1 move=0,0.5
139 charge plant move=0,1 yaw=170.47 pitch=0
8 plant move=0,1
179 plant move=0,1 yaw=225 pitch=-37.98
1 charge move=0,-0.51 yaw=109.09 pitch=0
6 move=0,-0.51
68 charge move=0,-0.51
10 move=0,-0.51
96 charge move=0,-0.51
78 charge move=-0.62,1 yaw=203.47 pitch=17.04
160 plant move=0,-0.38 yaw=225 pitch=60.91
8 move=0,1 yaw=20 pitch=-4
2 move=0,1 pitch=-5
3 move=0,1 pitch=-6
4 move=0,1 pitch=-7
3 move=0,1 pitch=-8
4 move=0,1 pitch=-9
4 move=0,1 pitch=-10
6 move=0,1 pitch=-11
22 move=0,1 pitch=-12
2 move=0,1 yaw=19
4 move=0,1 pitch=-11
3 move=0,1 pitch=-10
3 move=0,1 pitch=-9
2 move=0,1 pitch=-8
2 move=0,1 pitch=-7
10 move=0,1 pitch=-6
2 move=0,1 pitch=-7
3 move=0,0.5
1 grab move=0,0.5
1 move=0,0.5
13 charge move=0,-0.78 yaw=177.18 pitch=-16.37
13 charge move=0.39,1 yaw=214.67 pitch=-66.06
194 move=-0.43,-0.65 yaw=180 pitch=-13.46
76 charge move=0.3,1 yaw=13.02 pitch=-30.42
1 move=0,-0.39 yaw=194.51 pitch=0
1 move=0,-0.39 yaw=200.05
1 move=0,-0.39 yaw=205.59
1 move=0,-0.39 yaw=211.13
1 move=0,-0.39 yaw=216.67
1 move=0,-0.39 yaw=222.21
1 charge move=0,1 yaw=15.72
1 charge move=0,1 yaw=21.26
1 charge move=0,1 yaw=26.8
1 charge plant move=0.28,1 yaw=351.25 pitch=52.57
1 plant move=-1,1 yaw=35.96 pitch=35.58
1 charge grab plant move=0,1 yaw=259.39 pitch=0
1 charge grab plant move=0,1 yaw=264.93
1 charge grab plant move=0,1 yaw=270.47
1 charge grab plant move=0,1 yaw=276.01
1 charge grab plant move=0,1 yaw=281.55
1 charge grab plant move=0,1 yaw=287.09
1 charge grab plant move=0,1 yaw=292.63
1 charge grab plant move=-0.58,1 yaw=328.17 pitch=-90
1 charge grab plant move=-0.58,1 yaw=333.71
1 grab move=0,-0.5 yaw=349.13 pitch=-5.81
1 grab move=0,-0.5 yaw=354.67
1 grab move=0,-0.5 yaw=0.21
1 grab move=0,-0.5 yaw=5.75
1 grab move=0,-0.5 yaw=11.29
1 grab move=0,-0.5 yaw=16.83
1 grab move=0,-0.5 yaw=22.37
1 grab move=0,-0.5 yaw=27.91
1 grab plant move=0,1 yaw=301.04 pitch=6.96
1 grab move=-0.28,-0.5 yaw=0 pitch=86.86
1 grab move=-0.28,-0.5 yaw=5.54
1 grab move=-0.28,-0.5 yaw=11.08
1 grab move=-0.28,-0.5 yaw=16.62
1 charge plant move=0,1 yaw=195.34 pitch=89.26
1 charge plant move=0,1 yaw=200.88
1 charge grab move=0,0.49 yaw=246.95 pitch=28.34
1 grab move=0,1 yaw=156.09 pitch=76.22
1 grab move=0,1 yaw=161.63
1 grab move=0,1 yaw=167.17
1 charge grab move=-0.73,1 yaw=13.29 pitch=0
1 charge grab move=-0.73,1 yaw=18.83
1 charge grab move=-0.73,1 yaw=24.37
1 charge grab move=-0.73,1 yaw=29.91
1 charge grab move=-0.73,1 yaw=35.45
1 charge plant move=0.36,1 yaw=270 pitch=-42.65
1 charge plant move=0.36,1 yaw=275.54
1 charge plant move=0.86,1 yaw=351.9 pitch=90
1 charge move=0.66,1 yaw=90.21 pitch=-70.94
1 charge move=0.66,1 yaw=95.75
1 charge move=0.66,1 yaw=101.29
1 charge move=-1,0.03 yaw=117.42 pitch=0
1 charge move=-1,0.03 yaw=122.96
1 move=0,1 yaw=192.35 pitch=-73.75
1 move=0,1 yaw=197.89
1 move=0,1 yaw=203.43
1 move=0,1 yaw=208.97
1 move=0,1 yaw=214.51
1 move=0,1 yaw=220.05
1 move=0,1 yaw=225.59
1 move=0,1 yaw=231.13
1 charge plant move=0,1 yaw=298.47 pitch=0
1 charge plant move=0,1 yaw=304.01
1 charge plant move=0,1 yaw=309.55
1 charge plant move=0,1 yaw=315.09
1 charge plant move=0,1 yaw=320.63
1 charge plant move=0,1 yaw=326.17
1 charge plant move=0,1 yaw=331.71
1 charge plant move=0,1 yaw=337.25
1 charge plant move=0,1 yaw=342.79
1 charge plant move=0,1 yaw=348.33
1 charge plant move=0,1 yaw=353.87
1 charge plant move=0,1 yaw=359.41
1 move=1,0.36 yaw=145.68
1 move=0,-0.85 yaw=131.71 pitch=-8.96
1 move=0,-0.85 yaw=137.25
1 charge grab plant move=0.81,1 yaw=45 pitch=0
1 charge grab plant move=0.81,1 yaw=50.54
1 charge grab plant move=0.81,1 yaw=56.08
1 charge grab plant move=0.81,1 yaw=61.62
1 charge grab plant move=0.81,1 yaw=67.16
1 charge grab plant move=0.81,1 yaw=72.7
1 charge plant move=0,1 yaw=97.44 pitch=15.37
1 charge plant move=0,1 yaw=102.98
1 charge plant move=0,1 yaw=108.52
1 charge grab plant move=1,-0.06 yaw=45 pitch=-68
1 charge grab plant move=1,-0.06 yaw=50.54
1 grab move=0,1 yaw=291.93 pitch=-9.68
1 grab move=0,1 yaw=297.47
1 grab move=0,1 yaw=303.01
1 grab move=0,1 yaw=308.55
1 grab move=0,1 yaw=314.09
1 grab move=0,1 yaw=319.63
1 grab move=0,1 yaw=325.17
1 charge move=0,-1 yaw=89.57 pitch=0
1 charge move=0,-1 yaw=95.11
1 charge move=0,-1 yaw=100.65
1 charge grab plant move=0,1 yaw=149.64 pitch=10.35
1 move=0.64,1 yaw=90 pitch=61.28
1 move=0.64,1 yaw=95.54
1 move=0.64,1 yaw=101.08
1 move=0.64,1 yaw=106.62
1 move=0.64,1 yaw=112.16
1 charge grab plant move=0,1 yaw=156.92 pitch=0
1 charge grab plant move=0,1 yaw=162.46
1 charge grab plant move=0,1 yaw=168
1 charge grab plant move=0,1 yaw=173.54
1 charge grab move=0,0.21 yaw=306.55
1 charge grab move=0,0.21 yaw=312.09
1 charge grab move=0,0.21 yaw=317.63
1 charge grab move=0,0.21 yaw=323.17
1 charge grab move=0,0.21 yaw=328.71
1 charge grab plant move=-0.98,1 yaw=207.79
1 charge grab plant move=-0.98,1 yaw=213.33
1 charge plant move=0,1 yaw=76.12
1 charge plant move=0,1 yaw=81.66
1 grab move=0,1 yaw=65.02
1 grab move=0,1 yaw=70.56
1 grab move=0,1 yaw=76.1
1 grab move=0,1 yaw=81.64
1 grab move=0,1 yaw=87.18
1 grab move=0,1 yaw=92.72
1 grab move=0,1 yaw=98.26
1 grab move=0,1 yaw=103.8
1 grab move=0,1 yaw=109.34
1 grab move=0,1 yaw=114.88
1 grab move=0,1 yaw=120.42
1 charge plant move=0,1 yaw=246.29 pitch=61.62
1 charge plant move=0,1 yaw=251.83
1 charge grab plant move=0,1 yaw=230.82 pitch=63.08
1 charge grab plant move=0,1 yaw=236.36
1 grab move=0,1 yaw=135.28 pitch=-54.65
1 grab move=0,1 yaw=140.82
1 grab move=0,1 yaw=146.36
1 grab move=0,1 yaw=151.9
1 grab move=0,1 yaw=157.44
1 grab move=0,1 yaw=162.98
1 grab move=0,1 yaw=168.52
1 charge grab plant move=0.46,-1 yaw=315 pitch=0
1 charge grab plant move=0.46,-1 yaw=320.54
1 charge grab plant move=0.46,-1 yaw=326.08
1 charge plant move=0.15,-0.56 yaw=34.5
1 grab move=0,0.59 yaw=270
1 grab move=0,0.59 yaw=275.54
1 grab move=0,0.59 yaw=281.08
1 grab move=0,0.59 yaw=286.62
1 charge grab move=0,1 yaw=34.91
1 charge grab move=0,1 yaw=40.45
1 charge grab move=0,1 yaw=45.99
1 charge grab move=0,1 yaw=51.53
1 grab plant move=1,1 yaw=270 pitch=81.4
1 grab plant move=1,1 yaw=275.54
1 grab plant move=1,1 yaw=281.08
1 grab plant move=1,1 yaw=286.62
1 grab plant move=1,1 yaw=292.16
1 grab plant move=1,1 yaw=297.7
1 grab plant move=1,1 yaw=303.24
1 grab plant move=1,1 yaw=308.78
1 grab plant move=1,1 yaw=314.32
1 grab plant move=1,1 yaw=319.86
1 grab plant move=1,1 yaw=325.4
1 grab plant move=1,1 yaw=330.94
1 grab plant move=1,1 yaw=336.48
1 grab plant move=1,1 yaw=342.02
1 grab plant move=1,1 yaw=347.56
1 grab plant move=1,1 yaw=353.1
1 grab plant move=1,1 yaw=358.64
1 grab plant move=1,1 yaw=4.18
1 charge move=0.28,1 yaw=321.39 pitch=0
1 charge move=0.28,1 yaw=326.93
1 charge move=0,0.46 yaw=339.38
1 plant move=-0.27,1 yaw=28.58
1 plant move=-0.27,1 yaw=34.12
1 plant move=0.86,1 yaw=258.7
1 plant move=0.86,1 yaw=264.24
1 plant move=0.86,1 yaw=269.78
1 plant move=0.86,1 yaw=275.32
1 charge move=0,1 yaw=343.3
1 charge move=0,1 yaw=348.84
1 grab plant move=1,1 yaw=32.95 pitch=-68.35
1 grab plant move=1,1 yaw=38.49
1 grab plant move=0,1 yaw=233.04 pitch=-13.36
1 plant move=1,1 yaw=225 pitch=0
1 grab move=0.58,1 yaw=45.9
1 plant move=0.91,0.19 yaw=235.87 pitch=62.97
1 plant move=0.91,0.19 yaw=241.41
1 plant move=0.91,0.19 yaw=246.95
1 plant move=0.91,0.19 yaw=252.49
1 plant move=0.91,0.19 yaw=258.03
1 plant move=0.91,0.19 yaw=263.57
1 plant move=0.91,0.19 yaw=269.11
1 plant move=0.91,0.19 yaw=274.65
1 plant move=0.91,0.19 yaw=280.19
1 plant move=0.91,0.19 yaw=285.73
1 plant move=0.91,0.19 yaw=291.27
1 plant move=0.91,0.19 yaw=296.81
1 charge plant move=0,0.03 yaw=6.95 pitch=-40.8
1 grab plant move=1,1 yaw=242.75 pitch=-78.33
1 grab plant move=1,1 yaw=248.29
1 grab plant move=1,1 yaw=253.83
1 grab plant move=1,1 yaw=259.37
1 grab plant move=1,1 yaw=264.91
1 grab plant move=1,1 yaw=270.45
1 plant move=0.07,1 yaw=160.27 pitch=0
1 plant move=0.07,1 yaw=165.81
1 plant move=0.07,1 yaw=171.35
1 plant move=0.07,1 yaw=176.89
1 charge grab move=0,1 yaw=322.34
1 grab plant move=0,-0.04 yaw=339.05
1 grab move=0,-1 yaw=180 pitch=-60.72
1 charge grab move=0.48,1 yaw=135 pitch=0
1 charge grab move=0.48,1 yaw=140.54
1 charge grab move=0.48,1 yaw=146.08
1 charge grab plant move=0,1 yaw=42.73
1 charge grab plant move=0,1 yaw=48.27
1 charge grab plant move=0,1 yaw=53.81
1 charge plant move=0,1 yaw=281.67 pitch=27.75
1 charge plant move=0,1 yaw=287.21
1 charge plant move=0,1 yaw=292.75
1 charge plant move=0,1 yaw=298.29
1 charge plant move=0,1 yaw=303.83
1 charge plant move=0,1 yaw=309.37
1 charge grab plant move=0,1 yaw=101.33 pitch=0
1 charge grab plant move=0,1 yaw=106.87
1 charge grab move=-1,1 yaw=347.24 pitch=71.99
1 charge grab move=-1,1 yaw=352.78
1 charge move=0,1 yaw=0 pitch=0
1 charge move=0,1 yaw=5.54
1 charge move=0,1 yaw=11.08
1 charge move=0,1 yaw=16.62
1 charge move=0,1 yaw=22.16
2 move=0,0.5 yaw=333 pitch=-28
3 move=0,0.5 yaw=334
1 move=0,0.5 pitch=-27
4 move=0,0.5 yaw=335
1 move=0,0.5 yaw=336
3 move=0,0.5 pitch=-26
1 move=0,0.5 yaw=337
4 move=0,0.5 pitch=-25
3 move=0,0.5 yaw=338 pitch=-24
2 move=0,0.5 pitch=-23
3 move=0,0.5 yaw=339 pitch=-22
2 move=0,0.5 pitch=-21
2 move=0,0.5 yaw=340 pitch=-20
2 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-18
1 move=0,0.5 yaw=341
1 move=0,0.5 pitch=-17
4 move=0,0.5 pitch=-16
5 move=0,0.5 yaw=342
2 move=0,0.5 yaw=343
1 grab move=0,0.5
1 move=0,0.5
118 charge plant move=0,1 yaw=270 pitch=-90
8 plant move=0,1
1 move=0,1 yaw=272.52 pitch=0
1 move=0,1 yaw=277.61
1 move=0,1 yaw=282.7
1 move=0,1 yaw=287.79
1 move=0,1 yaw=292.88
1 move=0,1 yaw=297.97
1 move=0,1 yaw=303.06
1 move=0,1 yaw=308.15
1 move=0,1 yaw=313.24
1 move=0,1 yaw=318.33
1 move=0,1 yaw=323.42
1 move=0,1 yaw=328.51
1 move=0,1 yaw=333.6
1 move=0,1 yaw=338.69
1 move=0,1 yaw=343.78
1 move=0,1 yaw=348.87
1 move=0,1 yaw=353.96
1 move=0,1 yaw=359.05
1 move=0,1 yaw=4.14
1 move=0,1 yaw=9.23
1 move=0,1 yaw=14.32
1 move=0,1 yaw=19.41
1 move=0,1 yaw=24.5
1 move=0,1 yaw=29.59
1 move=0,1 yaw=34.68
1 move=0,1 yaw=39.77
1 move=0,1 yaw=44.86
1 move=0,1 yaw=49.95
1 move=0,1 yaw=55.04
1 move=0,1 yaw=60.13
1 move=0,1 yaw=65.22
1 move=0,1 yaw=70.31
1 move=0,1 yaw=75.4
1 move=0,1 yaw=80.49
1 move=0,1 yaw=85.58
1 move=0,1 yaw=90.67
1 move=0,1 yaw=95.76
1 move=0,1 yaw=100.85
1 move=0,1 yaw=105.94
1 move=0,1 yaw=111.03
1 move=0,1 yaw=116.12
1 move=0,1 yaw=121.21
1 move=0,1 yaw=126.3
1 move=0,1 yaw=131.39
1 move=0,1 yaw=136.48
1 move=0,1 yaw=141.57
1 move=0,1 yaw=146.66
1 move=0,1 yaw=151.75
1 move=0,1 yaw=156.84
1 move=0,1 yaw=161.93
1 move=0,1 yaw=167.02
1 move=0,1 yaw=172.11
1 move=0,1 yaw=177.2
1 move=0,1 yaw=182.29
1 move=0,1 yaw=187.38
1 move=0,1 yaw=192.47
1 move=0,1 yaw=197.56
1 move=0,1 yaw=202.65
1 move=0,1 yaw=207.74
1 move=0,1 yaw=212.83
1 move=0,1 yaw=217.92
1 move=0,1 yaw=223.01
1 move=0,1 yaw=228.1
1 move=0,1 yaw=233.19
1 move=0,1 yaw=238.28
1 move=0,1 yaw=243.37
1 move=0,1 yaw=248.46
1 move=0,1 yaw=253.55
1 move=0,1 yaw=258.64
1 move=0,1 yaw=263.73
1 move=0,1 yaw=268.82
1 move=0,1 yaw=273.91
1 move=0,1 yaw=279
1 move=0,1 yaw=284.09
1 move=0,1 yaw=289.18
1 move=0,1 yaw=294.27
1 move=0,1 yaw=299.36
1 move=0,1 yaw=304.45
1 move=0,1 yaw=309.54
1 move=0,1 yaw=314.63
1 move=0,1 yaw=319.72
1 move=0,1 yaw=324.81
1 move=0,1 yaw=329.9
1 move=0,1 yaw=334.99
1 move=0,1 yaw=340.08
1 move=0,1 yaw=345.17
1 move=0,1 yaw=350.26
1 move=0,1 yaw=355.35
1 move=0,1 yaw=0.44
1 move=0,1 yaw=5.53
1 move=0,1 yaw=10.62
1 move=0,1 yaw=15.71
1 move=0,1 yaw=20.8
1 move=0,1 yaw=25.89
1 move=0,1 yaw=30.98
1 move=0,1 yaw=36.07
1 move=0,1 yaw=41.16
1 move=0,1 yaw=46.25
1 move=0,1 yaw=51.34
1 move=0,1 yaw=56.43
1 move=0,1 yaw=61.52
1 move=0,1 yaw=66.61
1 move=0,1 yaw=71.7
1 move=0,1 yaw=76.79
1 move=0,1 yaw=81.88
1 move=0,1 yaw=86.97
1 move=0,1 yaw=92.06
1 move=0,1 yaw=97.15
1 move=0,1 yaw=102.24
1 move=0,1 yaw=107.33
1 move=0,1 yaw=112.42
1 move=0,1 yaw=117.51
1 move=0,1 yaw=122.6
1 move=0,1 yaw=127.69
1 move=0,1 yaw=132.78
1 move=0,1 yaw=137.87
1 move=0,1 yaw=142.96
1 move=0,1 yaw=148.05
1 move=0,1 yaw=153.14
1 move=0,1 yaw=158.23
1 move=0,1 yaw=163.32
1 move=0,1 yaw=168.41
1 move=0,1 yaw=173.5
1 move=0,1 yaw=178.59
1 move=0,1 yaw=183.68
1 move=0,1 yaw=188.77
1 move=0,1 yaw=193.86
1 move=0,1 yaw=198.95
1 move=0,1 yaw=204.04
1 move=0,1 yaw=209.13
1 move=0,1 yaw=214.22
1 move=0,1 yaw=219.31
1 move=0,1 yaw=224.4
1 move=0,1 yaw=229.49
1 move=0,1 yaw=234.58
1 move=0,1 yaw=239.67
1 move=0,1 yaw=244.76
1 move=0,1 yaw=249.85
1 move=0,1 yaw=254.94
1 move=0,1 yaw=260.03
1 move=0,1 yaw=265.12
1 move=0,1 yaw=270.21
1 move=0,1 yaw=275.3
1 move=0,1 yaw=280.39
1 move=0,1 yaw=285.48
1 move=0,1 yaw=290.57
1 move=0,1 yaw=295.66
1 move=0,1 yaw=300.75
1 move=0,1 yaw=305.84
1 move=0,1 yaw=310.93
1 move=0,1 yaw=316.02
1 move=0,1 yaw=321.11
1 move=0,1 yaw=326.2
1 move=0,1 yaw=331.29
1 move=0,1 yaw=336.38
1 move=0,1 yaw=341.47
1 move=0,1 yaw=346.56
1 move=0,1 yaw=351.65
1 move=0,1 yaw=356.74
1 move=0,1 yaw=1.83
1 move=0,1 yaw=6.92
1 move=0,1 yaw=12.01
1 move=0,1 yaw=17.1
1 move=0,1 yaw=22.19
1 move=0,1 yaw=27.28
1 move=0,1 yaw=32.37
1 move=0,1 yaw=37.46
1 move=0,1 yaw=42.55
1 move=0,1 yaw=47.64
1 move=0,1 yaw=52.73
1 move=0,1 yaw=57.82
1 move=0,1 yaw=62.91
1 move=0,1 yaw=68
1 move=0,1 yaw=73.09
1 move=0,1 yaw=78.18
1 move=0,1 yaw=83.27
1 move=0,1 yaw=88.36
1 move=0,1 yaw=93.45
1 move=0,1 yaw=98.54
1 move=0,1 yaw=103.63
1 move=0,1 yaw=108.72
1 move=0,1 yaw=113.81
1 move=0,1 yaw=118.9
teleport 51,2,1
1 move=0,1 yaw=123.99
1 move=0,1 yaw=129.08
1 move=0,1 yaw=134.17
1 move=0,1 yaw=139.26
1 move=0,1 yaw=144.35
1 move=0,1 yaw=149.44
1 move=0,1 yaw=154.53
1 move=0,1 yaw=159.62
1 move=0,1 yaw=164.71
1 move=0,1 yaw=169.8
1 move=0,1 yaw=174.89
1 move=0,1 yaw=179.98
1 move=0,1 yaw=185.07
1 move=0,1 yaw=190.16
1 move=0,1 yaw=195.25
1 move=0,1 yaw=200.34
1 move=0,1 yaw=205.43
1 move=0,1 yaw=210.52
1 move=0,1 yaw=215.61
1 move=0,1 yaw=220.7
1 move=0,1 yaw=225.79
1 move=0,1 yaw=230.88
1 move=0,1 yaw=235.97
1 move=0,1 yaw=241.06
1 move=0,1 yaw=246.15
1 move=0,1 yaw=251.24
1 move=0,1 yaw=256.33
119 move=-1,-0.14 yaw=198.07 pitch=90
75 charge move=0,1 yaw=313.24 pitch=14.81
156 plant move=0.7,0.63 yaw=150.32 pitch=0
8 move=0,1 yaw=20 pitch=-4
2 move=0,1 pitch=-5
3 move=0,1 pitch=-6
4 move=0,1 pitch=-7
3 move=0,1 pitch=-8
4 move=0,1 pitch=-9
4 move=0,1 pitch=-10
6 move=0,1 pitch=-11
19 move=0,1 pitch=-12
5 move=0,1 yaw=19
4 move=0,1 pitch=-11
3 move=0,1 pitch=-10
3 move=0,1 pitch=-9
2 move=0,1 pitch=-8
2 move=0,1 pitch=-7
10 move=0,1 pitch=-6
2 move=0,1 pitch=-7
3 move=0,0.5
1 grab move=0,0.5
1 move=0,0.5
1 charge move=0,1 yaw=270 pitch=11.27
1 charge move=0,1 yaw=271.98
1 charge grab move=0,1 yaw=115.18 pitch=-23.1
1 charge plant move=0,0.11 yaw=302.32 pitch=-65.03
1 charge plant move=0,0.11 yaw=304.3
1 charge plant move=0,0.11 yaw=306.28
1 charge move=-0.95,1 yaw=6.69 pitch=-11.86
1 charge move=-0.95,1 yaw=8.67
1 charge move=-0.95,1 yaw=10.65
1 charge move=-0.95,1 yaw=12.63
1 charge move=-0.95,1 yaw=14.61
1 charge move=-0.95,1 yaw=16.59
1 plant move=0.05,0.49 yaw=0 pitch=0
1 plant move=0.05,0.49 yaw=1.98
1 plant move=0.05,0.49 yaw=3.96
1 grab plant move=0.81,1 yaw=298.41 pitch=-7.45
1 charge grab plant move=0,-1 yaw=62.62 pitch=0
1 charge grab plant move=0,-1 yaw=64.6
1 charge grab plant move=0,-1 yaw=66.58
1 charge grab plant move=0,-1 yaw=68.56
1 charge grab plant move=0,-1 yaw=70.54
1 charge grab plant move=-0.7,1 yaw=189.91 pitch=62.12
1 charge grab plant move=-0.7,1 yaw=191.89
1 charge grab plant move=-0.7,1 yaw=193.87
1 charge grab plant move=-0.7,1 yaw=195.85
1 charge grab plant move=-0.7,1 yaw=197.83
1 move=-0.93,1 yaw=315 pitch=-71.84
1 move=-0.93,1 yaw=316.98
1 move=-0.93,1 yaw=318.96
1 move=-0.93,1 yaw=320.94
1 move=-0.93,1 yaw=322.92
1 move=-0.93,1 yaw=324.9
1 move=-0.93,1 yaw=326.88
1 move=-0.93,1 yaw=328.86
1 move=-0.93,1 yaw=330.84
1 move=-0.93,1 yaw=332.82
1 grab move=-0.06,1 yaw=209.18 pitch=-85.12
1 grab move=-0.06,1 yaw=211.16
1 grab move=-0.06,1 yaw=213.14
1 grab move=-0.06,1 yaw=215.12
1 charge plant move=0,1 yaw=131.86 pitch=0
1 plant move=-1,-0.72 yaw=267.26 pitch=-73.05
1 plant move=-1,-0.72 yaw=269.24
1 plant move=-1,-0.72 yaw=271.22
1 plant move=0,0.12 yaw=234.27 pitch=0
1 grab move=-0.98,1 yaw=45 pitch=21.05
1 grab plant move=-0.95,1 yaw=221.91 pitch=0
1 grab plant move=-0.95,1 yaw=223.89
1 grab plant move=-0.95,1 yaw=225.87
1 grab plant move=-0.95,1 yaw=227.85
1 grab plant move=-0.95,1 yaw=229.83
1 charge grab move=0.31,0.56 yaw=326.76
1 charge grab move=0.31,0.56 yaw=328.74
1 charge grab move=0.31,0.56 yaw=330.72
1 charge grab move=0.31,0.56 yaw=332.7
1 charge grab move=0.31,0.56 yaw=334.68
1 charge grab move=0.31,0.56 yaw=336.66
1 grab move=0,1 yaw=30.43 pitch=50.05
1 grab move=0,1 yaw=32.41
1 charge grab move=0,0.08 yaw=25.07 pitch=0
1 charge grab move=0,0.08 yaw=27.05
1 charge grab move=0,0.08 yaw=29.03
1 charge grab plant move=0.73,1 yaw=270 pitch=37.13
1 plant move=0.26,-0.9 yaw=124.15 pitch=-73.15
1 plant move=0.26,-0.9 yaw=126.13
1 plant move=0.26,-0.9 yaw=128.11
1 plant move=0.26,-0.9 yaw=130.09
1 charge move=-0.48,1 yaw=81.9 pitch=0
1 charge move=-0.48,1 yaw=83.88
1 charge move=-0.48,1 yaw=85.86
1 charge move=-0.48,1 yaw=87.84
1 grab plant move=-0.67,1 yaw=317.37
1 grab plant move=-0.67,1 yaw=319.35
1 plant move=-0.51,1 yaw=338.17 pitch=-56.43
1 charge move=0,1 yaw=351.81 pitch=0
1 charge move=0,1 yaw=353.79
1 charge move=0,1 yaw=355.77
1 move=0,-1 yaw=206.96 pitch=37.77
1 move=0,-1 yaw=208.94
1 move=0,-1 yaw=210.92
1 plant move=0.11,0.66 yaw=316.43 pitch=-70.87
1 move=0.46,0.94 yaw=177.44 pitch=16.7
1 move=0.46,0.94 yaw=179.42
1 charge grab plant move=0,-0.74 yaw=221.47 pitch=34.51
1 charge grab plant move=0,-0.74 yaw=223.45
1 charge grab plant move=0,-0.74 yaw=225.43
1 charge grab plant move=0,-0.74 yaw=227.41
1 charge grab plant move=0,-0.74 yaw=229.39
1 charge grab plant move=0,-0.74 yaw=231.37
1 charge grab plant move=0,-0.74 yaw=233.35
1 charge grab plant move=0,-0.74 yaw=235.33
1 charge grab plant move=0,-0.74 yaw=237.31
1 charge grab plant move=0,-0.74 yaw=239.29
1 charge plant move=0,-0.67 yaw=0 pitch=0
1 charge plant move=0,-0.67 yaw=1.98
1 grab move=0.63,-0.53 yaw=102.35
1 grab move=0.63,-0.53 yaw=104.33
1 grab move=0.63,-0.53 yaw=106.31
1 charge move=0.09,0.17 yaw=307.79
1 charge move=0.09,0.17 yaw=309.77
1 charge move=0.09,0.17 yaw=311.75
1 charge move=0.09,0.17 yaw=313.73
1 charge move=0.09,0.17 yaw=315.71
1 charge move=0,1 yaw=22.16
1 charge move=0,1 yaw=24.14
1 charge move=0,1 yaw=26.12
1 charge move=0,1 yaw=28.1
1 grab plant move=0.85,-1 yaw=122.4
1 move=0,0.65 yaw=149.92
1 move=0,0.65 yaw=151.9
1 move=0,0.65 yaw=153.88
1 move=0,0.65 yaw=155.86
1 move=0,0.65 yaw=157.84
1 move=0,0.65 yaw=159.82
1 grab plant move=-1,-0.31 yaw=315
1 grab plant move=-1,-0.31 yaw=316.98
1 grab plant move=-1,-0.31 yaw=318.96
1 grab plant move=-1,-0.31 yaw=320.94
1 grab plant move=-1,-0.31 yaw=322.92
1 grab plant move=-1,-0.31 yaw=324.9
1 grab plant move=-1,-0.31 yaw=326.88
1 grab move=0.16,1 yaw=149.75 pitch=4.79
1 grab move=0.16,1 yaw=151.73
1 grab move=0.16,1 yaw=153.71
1 grab move=-1,0.59 yaw=57.8 pitch=0
1 grab move=-1,0.59 yaw=59.78
1 grab move=-1,0.59 yaw=61.76
1 charge move=0.49,0.96 yaw=340.28
1 charge grab move=-1,-0.38 yaw=225 pitch=49.43
1 charge move=-1,1 yaw=61.5 pitch=0
1 charge move=-1,1 yaw=63.48
1 charge move=-1,1 yaw=65.46
1 charge move=-1,1 yaw=67.44
1 charge move=-1,1 yaw=69.42
1 charge move=-1,1 yaw=71.4
1 charge move=-1,1 yaw=73.38
1 charge move=-1,1 yaw=75.36
1 charge move=-1,1 yaw=77.34
1 charge move=-1,1 yaw=79.32
1 charge move=-1,1 yaw=81.3
1 charge move=-1,1 yaw=83.28
1 charge move=-1,1 yaw=85.26
1 charge move=-1,1 yaw=87.24
1 charge move=1,1 yaw=45 pitch=90
1 charge move=1,1 yaw=46.98
1 charge move=1,1 yaw=48.96
1 charge move=1,1 yaw=50.94
1 charge move=1,1 yaw=52.92
1 charge move=1,1 yaw=54.9
1 charge move=1,1 yaw=56.88
1 charge move=1,1 yaw=58.86
1 charge move=1,1 yaw=60.84
1 charge move=1,1 yaw=62.82
1 charge move=1,1 yaw=64.8
1 move=0,1 yaw=270 pitch=-12.78
1 move=0,1 yaw=271.98
1 grab plant move=-1,0.03 yaw=27.5 pitch=-69.34
1 grab plant move=-1,0.03 yaw=29.48
1 grab plant move=-1,0.03 yaw=31.46
1 grab plant move=0,1 yaw=109.73 pitch=0
1 grab plant move=0,1 yaw=111.71
1 grab plant move=0,1 yaw=113.69
1 grab plant move=0,1 yaw=115.67
1 grab move=-0.36,1 yaw=42.26
1 grab move=-0.36,1 yaw=44.24
1 grab move=-0.36,1 yaw=46.22
1 grab move=-0.36,1 yaw=48.2
1 grab move=-0.36,1 yaw=50.18
1 grab move=-0.36,1 yaw=52.16
1 grab move=-0.36,1 yaw=54.14
1 grab move=-0.36,1 yaw=56.12
1 plant move=0,1 yaw=47.42 pitch=-52.21
1 plant move=0,1 yaw=49.4
1 plant move=0,1 yaw=51.38
1 plant move=0,1 yaw=53.36
1 charge move=0.16,1 yaw=270 pitch=0
1 charge move=0.16,1 yaw=271.98
1 plant move=0,1 yaw=134.05
1 plant move=0,1 yaw=136.03
1 plant move=0,1 yaw=138.01
1 plant move=0,1 yaw=139.99
1 plant move=0,1 yaw=141.97
1 plant move=0,1 yaw=143.95
1 plant move=0,1 yaw=145.93
1 plant move=0,1 yaw=147.91
1 plant move=0,0.4 yaw=262.62
1 plant move=0,0.4 yaw=264.6
1 plant move=0,0.4 yaw=266.58
1 plant move=0,0.4 yaw=268.56
1 plant move=0,0.4 yaw=270.54
1 plant move=0,0.4 yaw=272.52
1 plant move=0,0.4 yaw=274.5
1 plant move=0,0.4 yaw=276.48
1 charge grab plant move=0,-0.14 yaw=270
1 charge grab plant move=0,-0.14 yaw=271.98
1 grab plant move=1,1 yaw=307.38 pitch=46.77
1 grab plant move=1,1 yaw=309.36
1 plant move=0,1 yaw=270 pitch=58.09
1 plant move=0,1 yaw=271.98
1 plant move=0,1 yaw=273.96
1 grab move=0,1 yaw=244.43 pitch=0
1 charge move=0,0.94 yaw=315
1 charge move=0,0.94 yaw=316.98
1 charge move=0,0.94 yaw=318.96
1 charge move=0,0.94 yaw=320.94
1 charge move=0,0.94 yaw=322.92
1 charge move=0,0.94 yaw=324.9
1 charge move=0,0.94 yaw=326.88
1 charge move=0,0.94 yaw=328.86
1 grab plant move=0,1 yaw=240.29 pitch=-4.47
1 move=0,1 yaw=225 pitch=64.7
1 move=0,1 yaw=226.98
1 move=0,1 yaw=228.96
1 move=0,1 yaw=230.94
1 move=0,1 yaw=232.92
1 move=0,1 yaw=234.9
1 move=0,1 yaw=236.88
1 plant move=0.23,1 yaw=180 pitch=0
1 plant move=0.23,1 yaw=175.39
1 plant move=0.23,1 yaw=170.78
1 plant move=0.23,1 yaw=166.17
1 plant move=0.23,1 yaw=161.56
1 plant move=0.23,1 yaw=156.95
1 plant move=0.23,1 yaw=152.34
1 plant move=0.23,1 yaw=147.73
1 plant move=0.23,1 yaw=143.12
1 plant move=0.23,1 yaw=138.51
1 plant move=0.23,1 yaw=133.9
1 plant move=0.23,1 yaw=129.29
1 plant move=0.23,1 yaw=124.68
1 plant move=0.23,1 yaw=120.07
1 plant move=0.23,1 yaw=115.46
1 plant move=0.23,1 yaw=110.85
1 plant move=0.23,1 yaw=106.24
1 plant move=0.23,1 yaw=101.63
1 plant move=0.23,1 yaw=97.02
1 plant move=0.23,1 yaw=92.41
1 plant move=0.23,1 yaw=87.8
1 plant move=0.23,1 yaw=83.19
1 plant move=0.23,1 yaw=78.58
1 plant move=0.23,1 yaw=73.97
1 plant move=0.23,1 yaw=69.36
1 plant move=0.23,1 yaw=64.75
1 plant move=0.23,1 yaw=60.14
1 plant move=0.23,1 yaw=55.53
1 plant move=0.23,1 yaw=50.92
1 plant move=0.23,1 yaw=46.31
1 plant move=0.23,1 yaw=41.7
1 plant move=0.23,1 yaw=37.09
1 plant move=0.23,1 yaw=32.48
1 plant move=0.23,1 yaw=27.87
1 plant move=0.23,1 yaw=23.26
1 plant move=0.23,1 yaw=18.65
1 plant move=0.23,1 yaw=14.04
1 plant move=0.23,1 yaw=9.43
1 plant move=0.23,1 yaw=4.82
1 plant move=0.23,1 yaw=0.21
1 plant move=0.23,1 yaw=355.6
1 plant move=0.23,1 yaw=350.99
1 plant move=0.23,1 yaw=346.38
1 plant move=0.23,1 yaw=341.77
1 plant move=0.23,1 yaw=337.16
1 plant move=0.23,1 yaw=332.55
1 plant move=0.23,1 yaw=327.94
1 plant move=0.23,1 yaw=323.33
1 plant move=0.23,1 yaw=318.72
2 move=0,0.93 yaw=280.96
69 charge move=0,0.93
10 move=0,0.93
85 charge move=0,0.93
123 grab move=0.07,1 yaw=45 pitch=-12.73
1 move=0,1 yaw=1 pitch=-7
3 move=0,1 pitch=-8
5 move=0,1 yaw=0
2 move=0,1 yaw=359
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
2 move=0,1 yaw=358
3 move=0,1 pitch=-11
1 move=0,1 pitch=-12
3 move=0,1 yaw=357
3 move=0,1 pitch=-13
2 move=0,1 yaw=356
5 move=0,1 pitch=-14
8 move=0,1 yaw=355 pitch=-15
8 move=0,1 yaw=354 pitch=-16
8 move=0,1 yaw=353
1 move=0,1 pitch=-15
6 move=0,1 yaw=352
4 move=0,1 pitch=-14
1 move=0,1 pitch=-13
3 move=0,1 yaw=351
3 move=0,1 pitch=-12
3 move=0,1 pitch=-11
5 move=0,1 pitch=-12
5 move=0,1 yaw=350
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
1 move=0,1 pitch=-15
2 move=0,1 pitch=-16
2 move=0,1 pitch=-17
2 move=0,1 pitch=-18
1 move=0,1 pitch=-19
1 move=0,1 pitch=-20
1 move=0,1 yaw=349
2 move=0,1 pitch=-21
2 move=0,1 pitch=-22
3 move=0,1 pitch=-23
2 move=0,0.5 pitch=-24
2 move=0,0.5 pitch=-25
3 move=0,0.5 pitch=-26
3 move=0,0.5 pitch=-27
1 move=0,0.5 pitch=-28
1 grab move=0,0.5
1 move=0,0.5
109 move=0,0.04 yaw=357.79 pitch=0
1 move=0.49,1 yaw=143.74
1 move=0.49,1 yaw=147.21
1 move=0.49,1 yaw=150.68
1 move=0.49,1 yaw=154.15
1 grab plant move=0,1 yaw=96.05 pitch=90
1 grab plant move=0,1 yaw=99.52
1 charge move=0,1 yaw=270 pitch=0
1 charge plant move=0.12,-0.11 yaw=180
1 plant move=-0.94,0.26 yaw=326.08
1 plant move=-0.94,0.26 yaw=329.55
1 plant move=-0.94,0.26 yaw=333.02
1 plant move=-0.94,0.26 yaw=336.49
1 plant move=-0.94,0.26 yaw=339.96
1 plant move=-0.94,0.26 yaw=343.43
1 plant move=-0.94,0.26 yaw=346.9
1 grab move=0,-0.76 yaw=315 pitch=8.95
1 grab move=0,-0.76 yaw=318.47
1 grab move=0,-0.76 yaw=321.94
1 grab move=0,-0.76 yaw=325.41
1 grab move=0,-0.76 yaw=328.88
1 grab move=0,-0.76 yaw=332.35
1 charge move=0,1 yaw=51.44 pitch=0
1 charge move=0,1 yaw=54.91
1 charge move=0,1 yaw=58.38
1 charge move=0,1 yaw=61.85
1 move=0,1 yaw=34.12
1 move=0,1 yaw=37.59
1 move=0,1 yaw=41.06
1 move=0,1 yaw=44.53
1 move=0,1 yaw=48
1 move=0,1 yaw=51.47
1 charge move=0,0.74 yaw=270.18
1 charge move=0,0.74 yaw=273.65
1 charge move=0,0.74 yaw=277.12
1 charge move=0,0.74 yaw=280.59
1 charge grab move=1,1 yaw=201.12
1 charge grab move=1,1 yaw=204.59
1 charge grab move=1,1 yaw=208.06
1 charge grab move=1,1 yaw=211.53
1 charge grab move=1,1 yaw=215
1 charge grab move=1,1 yaw=218.47
1 charge move=0,1 yaw=151.88 pitch=19.5
1 charge move=0,1 yaw=155.35
1 charge move=0,1 yaw=158.82
1 charge move=0,1 yaw=162.29
1 charge move=0,1 yaw=165.76
1 charge move=0,1 yaw=169.23
1 charge move=0,1 yaw=172.7
1 charge move=0,1 yaw=176.17
1 grab plant move=-1,1 yaw=311.82 pitch=-78.84
1 grab plant move=-1,1 yaw=315.29
1 grab plant move=-1,1 yaw=318.76
1 grab plant move=-1,1 yaw=322.23
1 grab plant move=-1,1 yaw=325.7
1 charge move=0,1 yaw=172.69 pitch=0
1 charge move=0,1 yaw=176.16
1 charge move=0,1 yaw=179.63
1 charge move=0,1 yaw=183.1
1 charge move=0,1 yaw=186.57
1 charge move=0,1 yaw=190.04
1 grab move=0,1 yaw=219.8
1 grab move=0,1 yaw=223.27
1 grab move=0,1 yaw=226.74
1 grab move=0,1 yaw=230.21
1 grab move=0,1 yaw=233.68
1 grab move=0,1 yaw=237.15
1 grab move=0,1 yaw=240.62
1 plant move=1,-0.67 yaw=148.2 pitch=75.66
1 grab move=1,1 yaw=82.99 pitch=0
1 grab move=1,1 yaw=86.46
1 charge grab plant move=0,1 yaw=131.94 pitch=79.85
1 charge grab move=0.59,0.5 yaw=219.94 pitch=-90
1 charge grab move=0.59,0.5 yaw=223.41
1 charge grab move=0.59,0.5 yaw=226.88
1 charge grab move=0.59,0.5 yaw=230.35
1 charge grab move=0.59,0.5 yaw=233.82
1 charge grab move=0.59,0.5 yaw=237.29
1 charge grab move=0.59,0.5 yaw=240.76
1 charge grab move=0.59,0.5 yaw=244.23
1 charge grab move=0.59,0.5 yaw=247.7
1 charge grab move=0.59,0.5 yaw=251.17
1 charge grab move=0.59,0.5 yaw=254.64
1 charge grab move=0.59,0.5 yaw=258.11
1 plant move=-0.83,-0.18 yaw=196.89 pitch=0
1 plant move=-0.83,-0.18 yaw=200.36
1 plant move=-0.83,-0.18 yaw=203.83
1 plant move=-0.83,-0.18 yaw=207.3
1 plant move=-0.83,-0.18 yaw=210.77
1 plant move=-0.83,-0.18 yaw=214.24
1 charge move=0,1 yaw=135 pitch=33.17
1 charge move=0,1 yaw=138.47
1 charge move=0,1 yaw=141.94
1 charge move=0,1 yaw=145.41
1 charge move=0,1 yaw=148.88
1 charge move=0,1 yaw=152.35
1 charge move=0,1 yaw=155.82
1 charge move=0,1 yaw=159.29
1 charge move=0,1 yaw=162.76
1 grab move=0,1 yaw=343.29 pitch=86.55
1 grab move=0,1 yaw=346.76
1 charge move=1,-0.74 yaw=16.7 pitch=0
1 charge move=-0.83,1 yaw=107.85
1 move=1,1 yaw=333.92
1 move=1,1 yaw=337.39
1 charge grab plant move=0,1 yaw=270
1 charge grab plant move=0,1 yaw=273.47
1 charge move=-0.43,1 yaw=165.7
1 charge move=-0.43,1 yaw=169.17
1 charge move=-0.43,1 yaw=172.64
1 charge move=-0.43,1 yaw=176.11
1 charge move=-0.43,1 yaw=179.58
1 charge move=-0.43,1 yaw=183.05
1 charge move=-0.43,1 yaw=186.52
1 charge move=-0.43,1 yaw=189.99
1 charge move=-0.43,1 yaw=193.46
1 charge move=-0.43,1 yaw=196.93
1 charge move=-0.43,1 yaw=200.4
1 charge move=-0.43,1 yaw=203.87
1 charge move=-0.43,1 yaw=207.34
1 charge move=-0.43,1 yaw=210.81
1 charge move=-0.43,1 yaw=214.28
1 charge move=-0.43,1 yaw=217.75
1 charge grab plant move=-0.73,1 yaw=53.47
1 charge grab plant move=-0.73,1 yaw=56.94
1 charge move=0,1 yaw=270 pitch=30.83
1 charge move=0,1 yaw=273.47
1 charge move=0,1 yaw=276.94
1 charge move=0,1 yaw=280.41
1 charge move=0,1 yaw=283.88
1 charge move=0,1 yaw=287.35
1 move=0,1 yaw=270 pitch=-42.59
1 move=0,1 yaw=273.47
1 charge grab plant move=0,1 yaw=0 pitch=69.29
1 charge grab plant move=0,1 yaw=3.47
1 charge grab plant move=0,1 yaw=301.76 pitch=0
1 charge grab plant move=0,1 yaw=305.23
1 charge grab plant move=0,1 yaw=308.7
1 charge grab plant move=0,1 yaw=312.17
1 charge grab plant move=0,1 yaw=315.64
1 charge grab plant move=0,1 yaw=319.11
1 charge grab plant move=0,1 yaw=322.58
1 charge grab plant move=0,1 yaw=326.05
1 move=-0.51,1 yaw=180
1 move=-0.51,1 yaw=183.47
1 move=0.09,-0.02 yaw=343.79
1 move=0.09,-0.02 yaw=347.26
1 move=0.09,-0.02 yaw=350.73
1 move=0.09,-0.02 yaw=354.2
1 move=0.09,-0.02 yaw=357.67
1 move=0.09,-0.02 yaw=1.14
1 move=0.09,-0.02 yaw=4.61
1 move=0.09,-0.02 yaw=8.08
1 move=0.09,-0.02 yaw=11.55
1 move=0.09,-0.02 yaw=15.02
1 move=0.09,-0.02 yaw=18.49
1 move=0.09,-0.02 yaw=21.96
1 charge move=0,-0.66 yaw=125.05
1 charge move=0,-0.66 yaw=128.52
1 charge grab plant yaw=258.2
1 charge grab plant yaw=261.67
1 charge grab plant yaw=265.14
1 charge grab plant yaw=268.61
1 charge grab plant yaw=272.08
1 charge grab plant yaw=275.55
1 charge grab plant yaw=279.02
1 charge move=1,1 yaw=122.58
1 charge move=1,1 yaw=118.56
1 charge move=1,1 yaw=114.54
1 charge move=1,1 yaw=110.52
1 charge move=1,1 yaw=106.5
1 charge move=1,1 yaw=102.48
1 charge move=1,1 yaw=98.46
1 charge move=1,1 yaw=94.44
1 charge move=1,1 yaw=90.42
1 charge move=1,1 yaw=86.4
1 charge move=1,1 yaw=82.38
1 move=1,1 yaw=78.36
1 move=1,1 yaw=74.34
1 move=1,1 yaw=70.32
1 move=1,1 yaw=66.3
1 move=1,1 yaw=62.28
1 move=1,1 yaw=58.26
1 move=1,1 yaw=54.24
1 move=1,1 yaw=50.22
1 move=1,1 yaw=46.2
1 charge move=1,1 yaw=42.18
1 charge move=1,1 yaw=38.16
1 charge move=1,1 yaw=34.14
1 charge move=1,1 yaw=30.12
1 charge move=1,1 yaw=26.1
1 charge move=1,1 yaw=22.08
1 charge move=1,1 yaw=18.06
1 charge move=1,1 yaw=14.04
1 charge move=1,1 yaw=10.02
1 charge move=1,1 yaw=6
1 charge move=1,1 yaw=1.98
1 charge move=1,1 yaw=357.96
1 charge move=1,1 yaw=353.94
1 charge move=1,1 yaw=349.92
1 charge move=1,1 yaw=345.9
1 charge move=1,1 yaw=341.88
1 charge move=1,1 yaw=337.86
1 charge move=1,1 yaw=333.84
1 charge move=1,1 yaw=329.82
1 charge move=1,1 yaw=325.8
1 charge move=1,1 yaw=321.78
1 charge move=1,1 yaw=317.76
1 charge move=1,1 yaw=313.74
1 charge move=1,1 yaw=309.72
1 charge move=1,1 yaw=305.7
1 charge move=1,1 yaw=301.68
1 charge move=1,1 yaw=297.66
1 charge move=1,1 yaw=293.64
1 charge move=1,1 yaw=289.62
1 charge move=1,1 yaw=285.6
1 charge move=1,1 yaw=281.58
1 charge move=1,1 yaw=277.56
1 charge move=1,1 yaw=273.54
1 charge move=1,1 yaw=269.52
1 charge move=1,1 yaw=265.5
1 charge move=1,1 yaw=261.48
1 charge move=1,1 yaw=257.46
1 charge move=1,1 yaw=253.44
1 charge move=1,1 yaw=249.42
1 charge move=1,1 yaw=245.4
1 charge move=1,1 yaw=241.38
1 charge move=1,1 yaw=237.36
1 charge move=1,1 yaw=233.34
1 charge move=1,1 yaw=229.32
1 charge move=1,1 yaw=225.3
1 charge move=1,1 yaw=221.28
1 charge move=1,1 yaw=217.26
1 charge move=1,1 yaw=213.24
1 charge move=1,1 yaw=209.22
1 charge move=1,1 yaw=205.2
1 charge move=1,1 yaw=201.18
1 charge move=1,1 yaw=197.16
1 charge move=1,1 yaw=193.14
1 charge move=1,1 yaw=189.12
1 charge move=1,1 yaw=185.1
1 charge move=1,1 yaw=181.08
1 charge move=1,1 yaw=177.06
1 charge move=1,1 yaw=173.04
1 charge move=1,1 yaw=169.02
1 charge move=1,1 yaw=165
1 charge move=1,1 yaw=160.98
1 charge move=1,1 yaw=156.96
1 charge move=1,1 yaw=152.94
1 charge move=1,1 yaw=148.92
1 charge move=1,1 yaw=144.9
1 charge move=1,1 yaw=140.88
1 charge move=1,1 yaw=136.86
1 charge move=1,1 yaw=132.84
1 charge move=1,1 yaw=128.82
1 charge move=1,1 yaw=124.8
1 charge move=1,1 yaw=120.78
1 charge move=1,1 yaw=116.76
1 charge move=1,1 yaw=112.74
1 charge move=1,1 yaw=108.72
1 charge move=1,1 yaw=104.7
1 charge move=1,1 yaw=100.68
1 charge move=1,1 yaw=96.66
1 charge move=1,1 yaw=92.64
1 charge move=1,1 yaw=88.62
1 charge move=1,1 yaw=84.6
1 charge move=1,1 yaw=80.58
1 charge move=1,1 yaw=76.56
1 charge move=1,1 yaw=72.54
1 charge move=1,1 yaw=68.52
1 charge move=1,1 yaw=64.5
1 charge move=1,1 yaw=60.48
1 charge move=1,1 yaw=56.46
1 charge move=1,1 yaw=52.44
1 charge move=1,1 yaw=48.42
1 charge move=1,1 yaw=44.4
1 charge move=1,1 yaw=40.38
1 charge move=1,1 yaw=36.36
1 charge move=1,1 yaw=32.34
1 charge move=1,1 yaw=28.32
1 move=1,1 yaw=24.3
1 move=1,1 yaw=20.28
1 move=1,1 yaw=16.26
1 move=1,1 yaw=12.24
1 move=1,1 yaw=8.22
1 move=1,1 yaw=4.2
1 move=1,1 yaw=0.18
1 move=1,1 yaw=356.16
1 move=1,1 yaw=352.14
1 charge move=1,1 yaw=348.12
1 charge move=1,1 yaw=344.1
1 charge move=1,1 yaw=340.08
1 charge move=1,1 yaw=336.06
1 charge move=1,1 yaw=332.04
1 charge move=1,1 yaw=328.02
1 charge move=1,1 yaw=324
1 charge move=1,1 yaw=319.98
1 charge move=1,1 yaw=315.96
1 charge move=1,1 yaw=311.94
1 charge move=1,1 yaw=307.92
1 charge move=1,1 yaw=303.9
1 charge move=1,1 yaw=299.88
1 charge move=1,1 yaw=295.86
1 charge move=1,1 yaw=291.84
1 charge move=1,1 yaw=287.82
1 charge move=1,1 yaw=283.8
1 charge move=1,1 yaw=279.78
1 charge move=1,1 yaw=275.76
1 charge move=1,1 yaw=271.74
1 charge move=1,1 yaw=267.72
1 charge move=1,1 yaw=263.7
1 charge move=1,1 yaw=259.68
1 charge move=1,1 yaw=255.66
1 charge move=1,1 yaw=251.64
1 charge move=1,1 yaw=247.62
1 charge move=1,1 yaw=243.6
1 charge move=1,1 yaw=239.58
1 charge move=1,1 yaw=235.56
1 charge move=1,1 yaw=231.54
1 charge move=1,1 yaw=227.52
1 charge move=1,1 yaw=223.5
1 charge move=1,1 yaw=219.48
1 charge move=1,1 yaw=215.46
1 charge move=1,1 yaw=211.44
1 charge move=1,1 yaw=207.42
1 charge move=1,1 yaw=203.4
1 charge move=1,1 yaw=199.38
1 charge move=1,1 yaw=195.36
1 charge move=1,1 yaw=191.34
1 charge move=1,1 yaw=187.32
1 charge move=1,1 yaw=183.3
1 charge move=1,1 yaw=179.28
1 charge move=1,1 yaw=175.26
1 charge move=1,1 yaw=171.24
1 charge move=1,1 yaw=167.22
1 charge move=1,1 yaw=163.2
1 charge move=1,1 yaw=159.18
1 charge move=1,1 yaw=155.16
1 charge move=1,1 yaw=151.14
1 charge move=1,1 yaw=147.12
1 charge move=1,1 yaw=143.1
1 charge move=1,1 yaw=139.08
1 charge move=1,1 yaw=135.06
1 charge move=1,1 yaw=131.04
1 charge move=1,1 yaw=127.02
1 charge move=1,1 yaw=123
1 charge move=1,1 yaw=118.98
1 charge move=1,1 yaw=114.96
1 charge move=1,1 yaw=110.94
1 charge move=1,1 yaw=106.92
1 charge move=1,1 yaw=102.9
1 charge move=1,1 yaw=98.88
1 charge move=1,1 yaw=94.86
2 move=0,1 yaw=161 pitch=-39
8 move=0,1 yaw=162
12 move=0,1 yaw=163
1 move=0,1 yaw=164
17 move=0,1 pitch=-38
4 move=0,1 yaw=165
11 move=0,1 pitch=-37
2 move=0,1 pitch=-36
5 move=0,1 yaw=166
6 move=0,1 pitch=-35
4 move=0,1 pitch=-34
4 move=0,1 yaw=167 pitch=-33
3 move=0,1 pitch=-32
3 move=0,1 pitch=-31
2 move=0,1 pitch=-30
2 move=0,1 pitch=-29
2 move=0,1 pitch=-28
1 move=0,1 pitch=-27
1 move=0,1 yaw=168
2 move=0,1 pitch=-26
1 move=0,1 pitch=-25
2 move=0,1 pitch=-24
1 move=0,1 pitch=-23
1 move=0,1 pitch=-22
2 move=0,1 pitch=-21
1 move=0,1 pitch=-20
1 move=0,1 pitch=-19
1 move=0,1 pitch=-18
1 move=0,1 pitch=-17
1 move=0,1 pitch=-16
1 move=0,1 pitch=-15
1 move=0,1 pitch=-14
1 move=0,1 pitch=-13
4 move=0,1 pitch=-12
2 move=0,1 yaw=169
16 move=0,1 pitch=-13
11 move=0,1 pitch=-14
2 move=0,1 pitch=-15
2 move=0,1 pitch=-16
2 move=0,1 pitch=-17
2 move=0,1 pitch=-18
3 move=0,0.5 pitch=-19
2 move=0,0.5 pitch=-20
1 move=0,0.5 yaw=168
3 move=0,0.5 pitch=-21
1 move=0,0.5 yaw=167
2 move=0,0.5 pitch=-22
1 grab move=0,0.5 yaw=166
1 move=0,0.5
72 move=-0.39,1 yaw=35.88 pitch=-55.83
1 move=1,0.28 yaw=82.53 pitch=-28.63
1 move=1,0.28 yaw=81.57
1 move=1,0.28 yaw=80.61
1 move=1,0.28 yaw=79.65
1 move=1,0.28 yaw=78.69
1 move=1,0.28 yaw=77.73
1 move=1,0.28 yaw=76.77
1 move=1,0.28 yaw=75.81
1 move=1,0.28 yaw=74.85
1 move=1,0.28 yaw=73.89
1 move=1,0.28 yaw=72.93
1 move=1,0.28 yaw=71.97
1 move=1,0.28 yaw=71.01
1 move=1,0.28 yaw=70.05
1 move=1,0.28 yaw=69.09
1 move=1,0.28 yaw=68.13
1 move=1,0.28 yaw=67.17
1 move=1,0.28 yaw=66.21
1 move=1,0.28 yaw=65.25
1 move=1,0.28 yaw=64.29
1 move=1,0.28 yaw=63.33
1 move=1,0.28 yaw=62.37
1 move=1,0.28 yaw=61.41
1 move=1,0.28 yaw=60.45
1 move=1,0.28 yaw=59.49
1 move=1,0.28 yaw=58.53
1 move=1,0.28 yaw=57.57
1 move=1,0.28 yaw=56.61
1 move=1,0.28 yaw=55.65
1 move=1,0.28 yaw=54.69
1 move=1,0.28 yaw=53.73
1 move=1,0.28 yaw=52.77
1 move=1,0.28 yaw=51.81
1 move=1,0.28 yaw=50.85
1 move=1,0.28 yaw=49.89
1 move=1,0.28 yaw=48.93
1 move=1,0.28 yaw=47.97
1 move=1,0.28 yaw=47.01
1 move=1,0.28 yaw=46.05
1 move=1,0.28 yaw=45.09
1 move=1,0.28 yaw=44.13
1 move=1,0.28 yaw=43.17
1 move=1,0.28 yaw=42.21
1 move=1,0.28 yaw=41.25
1 move=1,0.28 yaw=40.29
1 move=1,0.28 yaw=39.33
1 move=1,0.28 yaw=38.37
1 move=1,0.28 yaw=37.41
1 move=1,0.28 yaw=36.45
1 move=1,0.28 yaw=35.49
1 move=1,0.28 yaw=34.53
1 move=1,0.28 yaw=33.57
1 move=1,0.28 yaw=32.61
1 move=1,0.28 yaw=31.65
1 move=1,0.28 yaw=30.69
1 move=1,0.28 yaw=29.73
1 move=1,0.28 yaw=28.77
1 move=1,0.28 yaw=27.81
1 move=1,0.28 yaw=26.85
1 move=1,0.28 yaw=25.89
1 move=1,0.28 yaw=24.93
1 move=1,0.28 yaw=23.97
1 move=1,0.28 yaw=23.01
1 move=1,0.28 yaw=22.05
1 move=1,0.28 yaw=21.09
1 move=1,0.28 yaw=20.13
1 move=1,0.28 yaw=19.17
1 move=1,0.28 yaw=18.21
1 move=1,0.28 yaw=17.25
1 move=1,0.28 yaw=16.29
1 move=1,0.28 yaw=15.33
1 move=1,0.28 yaw=14.37
1 move=1,0.28 yaw=13.41
1 move=1,0.28 yaw=12.45
1 move=1,0.28 yaw=11.49
1 move=1,0.28 yaw=10.53
1 move=1,0.28 yaw=9.57
1 move=1,0.28 yaw=8.61
1 move=1,0.28 yaw=7.65
1 move=1,0.28 yaw=6.69
1 move=1,0.28 yaw=5.73
1 move=1,0.28 yaw=4.77
1 move=1,0.28 yaw=3.81
1 move=1,0.28 yaw=2.85
1 move=1,0.28 yaw=1.89
1 move=1,0.28 yaw=0.93
1 move=1,0.28 yaw=359.97
1 move=1,0.28 yaw=359.01
1 move=1,0.28 yaw=358.05
1 move=1,0.28 yaw=357.09
1 move=1,0.28 yaw=356.13
1 move=1,0.28 yaw=355.17
1 move=1,0.28 yaw=354.21
1 move=1,0.28 yaw=353.25
1 move=1,0.28 yaw=352.29
1 move=1,0.28 yaw=351.33
1 move=1,0.28 yaw=350.37
1 move=1,0.28 yaw=349.41
1 move=1,0.28 yaw=348.45
1 move=1,0.28 yaw=347.49
1 move=1,0.28 yaw=346.53
1 move=1,0.28 yaw=345.57
1 move=1,0.28 yaw=344.61
1 move=1,0.28 yaw=343.65
1 move=1,0.28 yaw=342.69
1 move=1,0.28 yaw=341.73
1 move=1,0.28 yaw=340.77
85 charge move=0,1 yaw=3.59 pitch=27.24
1 move=0,-0.53 yaw=293.73 pitch=0
1 move=0,-0.53 yaw=290.05
1 move=0,-0.53 yaw=286.37
1 move=0,-0.53 yaw=282.69
1 move=0,-0.53 yaw=279.01
1 move=0,-0.53 yaw=275.33
1 move=0,-0.53 yaw=271.65
1 move=0,-0.53 yaw=267.97
1 move=0,-0.53 yaw=264.29
1 move=0,-0.53 yaw=260.61
1 move=0,-0.53 yaw=256.93
1 move=0,-0.53 yaw=253.25
1 move=0,-0.53 yaw=249.57
1 move=0,-0.53 yaw=245.89
1 move=0,-0.53 yaw=242.21
1 move=0,-0.53 yaw=238.53
1 move=0,-0.53 yaw=234.85
1 move=0,-0.53 yaw=231.17
1 move=0,-0.53 yaw=227.49
1 move=0,-0.53 yaw=223.81
1 move=0,-0.53 yaw=220.13
1 move=0,-0.53 yaw=216.45
1 move=0,-0.53 yaw=212.77
1 move=0,-0.53 yaw=209.09
1 move=0,-0.53 yaw=205.41
1 move=0,-0.53 yaw=201.73
1 move=0,-0.53 yaw=198.05
1 move=0,-0.53 yaw=194.37
1 move=0,-0.53 yaw=190.69
1 move=0,-0.53 yaw=187.01
1 move=0,-0.53 yaw=183.33
1 move=0,-0.53 yaw=179.65
1 move=0,-0.53 yaw=175.97
1 move=0,-0.53 yaw=172.29
1 move=0,-0.53 yaw=168.61
1 move=0,-0.53 yaw=164.93
1 move=0,-0.53 yaw=161.25
1 move=0,-0.53 yaw=157.57
1 move=0,-0.53 yaw=153.89
1 move=0,-0.53 yaw=150.21
1 move=0,-0.53 yaw=146.53
1 move=0,-0.53 yaw=142.85
1 move=0,-0.53 yaw=139.17
1 move=0,-0.53 yaw=135.49
1 move=0,-0.53 yaw=131.81
1 move=0,-0.53 yaw=128.13
1 move=0,-0.53 yaw=124.45
1 move=0,-0.53 yaw=120.77
1 move=0,-0.53 yaw=117.09
1 move=0,-0.53 yaw=113.41
1 move=0,-0.53 yaw=109.73
1 move=0,-0.53 yaw=106.05
1 move=0,-0.53 yaw=102.37
1 move=0,-0.53 yaw=98.69
1 move=0,-0.53 yaw=95.01
1 move=0,-0.53 yaw=91.33
1 move=0,-0.53 yaw=87.65
1 move=0,-0.53 yaw=83.97
1 move=0,-0.53 yaw=80.29
1 move=0,-0.53 yaw=76.61
1 move=0,-0.53 yaw=72.93
1 move=0,-0.53 yaw=69.25
1 move=0,-0.53 yaw=65.57
1 move=0,-0.53 yaw=61.89
1 move=0,-0.53 yaw=58.21
1 move=0,-0.53 yaw=54.53
1 move=0,-0.53 yaw=50.85
1 move=0,-0.53 yaw=47.17
1 move=0,-0.53 yaw=43.49
1 move=0,-0.53 yaw=39.81
1 move=0,-0.53 yaw=36.13
1 move=0,-0.53 yaw=32.45
1 move=0,-0.53 yaw=28.77
1 move=0,-0.53 yaw=25.09
1 move=0,-0.53 yaw=21.41
1 move=0,-0.53 yaw=17.73
1 move=0,-0.53 yaw=14.05
1 move=0,-0.53 yaw=10.37
1 move=0,-0.53 yaw=6.69
1 move=0,-0.53 yaw=3.01
1 move=0,-0.53 yaw=359.33
1 move=0,-0.53 yaw=355.65
1 move=0,-0.53 yaw=351.97
1 move=0,-0.53 yaw=348.29
1 move=0,-0.53 yaw=344.61
1 move=0,-0.53 yaw=340.93
1 move=0,-0.53 yaw=337.25
1 move=0,-0.53 yaw=333.57
1 move=0,-0.53 yaw=329.89
1 move=0,-0.53 yaw=326.21
1 move=0,-0.53 yaw=322.53
1 move=0,-0.53 yaw=318.85
1 move=0,-0.53 yaw=315.17
1 move=0,-0.53 yaw=311.49
1 move=0,-0.53 yaw=307.81
1 move=0,-0.53 yaw=304.13
1 move=0,-0.53 yaw=300.45
1 move=0,-0.53 yaw=296.77
1 move=0,-0.53 yaw=293.09
1 move=0,-0.53 yaw=289.41
1 move=0,-0.53 yaw=285.73
1 move=0,-0.53 yaw=282.05
1 move=0,-0.53 yaw=278.37
1 move=0,-0.53 yaw=274.69
1 move=0,-0.53 yaw=271.01
1 move=0,-0.53 yaw=267.33
1 move=0,-0.53 yaw=263.65
1 move=0,-0.53 yaw=259.97
1 move=0,-0.53 yaw=256.29
1 move=0,-0.53 yaw=252.61
1 move=0,-0.53 yaw=248.93
1 move=0,-0.53 yaw=245.25
1 move=0,-0.53 yaw=241.57
1 move=0,-0.53 yaw=237.89
1 move=0,-0.53 yaw=234.21
1 move=0,-0.53 yaw=230.53
1 move=0,-0.53 yaw=226.85
1 move=0,-0.53 yaw=223.17
1 move=0,-0.53 yaw=219.49
1 move=0,-0.53 yaw=215.81
1 move=0,-0.53 yaw=212.13
1 move=0,-0.53 yaw=208.45
1 move=0,-0.53 yaw=204.77
1 move=0,-0.53 yaw=201.09
1 move=0,-0.53 yaw=197.41
1 move=0,-0.53 yaw=193.73
1 move=0,-0.53 yaw=190.05
1 move=0,-0.53 yaw=186.37
1 move=0,-0.53 yaw=182.69
1 move=0,-0.53 yaw=179.01
1 move=0,-0.53 yaw=175.33
1 move=0,-0.53 yaw=171.65
1 move=0,-0.53 yaw=167.97
1 move=0,-0.53 yaw=164.29
1 move=0,-0.53 yaw=160.61
1 move=0,-0.53 yaw=156.93
1 move=0,-0.53 yaw=153.25
1 move=0,-0.53 yaw=149.57
1 move=0,-0.53 yaw=145.89
1 move=0,-0.53 yaw=142.21
1 move=0,-0.53 yaw=138.53
1 move=0,-0.53 yaw=134.85
1 move=0,-0.53 yaw=131.17
1 move=0,-0.53 yaw=127.49
1 move=0,-0.53 yaw=123.81
1 move=0,-0.53 yaw=120.13
1 move=0,-0.53 yaw=116.45
1 move=0,-0.53 yaw=112.77
1 move=0,-0.53 yaw=109.09
1 move=0,-0.53 yaw=105.41
1 move=0,-0.53 yaw=101.73
1 move=0,-0.53 yaw=98.05
1 move=0,-0.53 yaw=94.37
1 move=0,-0.53 yaw=90.69
1 move=0,-0.53 yaw=87.01
1 move=0,-0.53 yaw=83.33
1 move=0,-0.53 yaw=79.65
1 move=0,-0.53 yaw=75.97
1 move=0,-0.53 yaw=72.29
1 move=0,-0.53 yaw=68.61
1 move=0,-0.53 yaw=64.93
1 move=0,-0.53 yaw=61.25
1 move=0,-0.53 yaw=57.57
1 move=0,-0.53 yaw=53.89
1 move=0,-0.53 yaw=50.21
1 move=0,-0.53 yaw=46.53
1 move=0,-0.53 yaw=42.85
1 move=0,-0.53 yaw=39.17
1 move=0,-0.53 yaw=35.49
1 move=0,-0.53 yaw=31.81
1 move=0,-0.53 yaw=28.13
1 move=0,-0.53 yaw=24.45
1 move=0,-0.53 yaw=20.77
1 move=0,-0.53 yaw=17.09
1 move=0,-0.53 yaw=13.41
1 move=0,-0.53 yaw=9.73
1 move=0,-0.53 yaw=6.05
1 move=0,-0.53 yaw=2.37
1 move=0,-0.53 yaw=358.69
1 move=0,-0.53 yaw=355.01
1 move=0,-0.53 yaw=351.33
1 move=0,-0.53 yaw=347.65
1 move=0,-0.53 yaw=343.97
1 move=0,-0.53 yaw=340.29
1 move=0,-0.53 yaw=336.61
1 move=0,-0.53 yaw=332.93
1 move=0,-0.53 yaw=329.25
1 move=0,-0.53 yaw=325.57
1 move=0,-0.53 yaw=321.89
1 move=0,-0.53 yaw=318.21
1 move=0,-0.53 yaw=314.53
1 move=0,-0.53 yaw=310.85
1 move=0,-0.53 yaw=307.17
1 move=0,-0.53 yaw=303.49
1 move=0,-0.53 yaw=299.81
1 move=0,-0.53 yaw=296.13
1 move=0,-0.53 yaw=292.45
1 move=0,-0.53 yaw=288.77
1 move=0,-0.53 yaw=285.09
1 move=0,-0.53 yaw=281.41
1 move=0,-0.53 yaw=277.73
1 move=0,-0.53 yaw=274.05
1 move=0,-0.53 yaw=270.37
1 move=0,-0.53 yaw=266.69
1 move=0,-0.53 yaw=263.01
1 move=0,-0.53 yaw=259.33
1 move=0,-0.53 yaw=255.65
1 move=0,-0.53 yaw=251.97
163 plant move=0.24,0.79 yaw=212.66
teleport 74,58,7 at 4985
12 move=-0.45,1 yaw=96.3 pitch=-74.7

entity mover:0 door
entity trigger:0 door_pedestal
entity prop:0 star
event 1 bounce default
event 82 bounce default
event 164 bounce default
event 247 bounce default
event 281 grab prop:0
event 285 release prop:0
event 306 grab prop:0
event 329 miss meter=0.21 by=-3
event 329 bounce penalty meter=0.21 released=-14
event 355 release prop:0
event 406 bounce default
event 493 bounce default
event 579 miss meter=1 by=74
event 580 bounce penalty meter=1
event 639 bounce power meter=0.49 released=-3
event 767 miss meter=0.05 by=-103
event 767 bounce penalty meter=0.05 released=-114
event 853 bounce default
event 866 grab prop:0
event 935 plant
event 1007 bounce power meter=0.74
event 1154 plant
event 1194 bounce default
event 1195 post_coyote_bounce power meter=0.01 released=1
event 1270 bounce power meter=0.71 released=-1 combo=1
event 1479 killbox
event 1479 respawn
event 1479 prop_returned prop:0
event 1479 release prop:0
event 1480 plant
event 1613 bounce default
event 1685 bounce default
event 1700 grab prop:0
event 1768 miss meter=0.27 by=-29
event 1768 bounce penalty meter=0.27 released=-40
event 1843 bounce default
event 1925 bounce default
event 2009 release prop:0
event 2012 plant
event 2018 bounce power meter=0.05
event 2094 plant
event 2095 bounce default
event 2183 plant
event 2194 bounce power meter=0.01
event 2264 miss meter=0.22 by=-25
event 2264 bounce penalty meter=0.22 released=-36
event 2275 grab prop:0
event 2341 plant
event 2395 bounce power meter=0.55
event 2585 killbox
event 2585 respawn
event 2585 prop_returned prop:0
event 2585 release prop:0
event 2586 bounce default
event 2667 bounce default
event 2834 killbox
event 2834 respawn
event 2835 plant
event 2963 bounce default
event 3035 bounce default
event 3050 grab prop:0
event 3054 release prop:0
event 3118 plant
event 3119 bounce default
event 3123 post_coyote_bounce power meter=0.04 released=4
event 3123 grab prop:0
event 3135 release prop:0
event 3204 miss meter=0.09 by=-34
event 3204 bounce penalty meter=0.09 released=-45
event 3206 post_coyote_bounce power meter=0.28 released=2 combo=1
event 3313 plant
event 3318 bounce default
event 3390 bounce power meter=0.72 released=-1
event 3600 killbox
event 3600 respawn
event 3601 bounce default
event 3682 bounce default
event 3729 grab prop:0
event 3764 bounce default
event 3844 release prop:0
event 3847 plant
event 3855 bounce default
event 3855 grab prop:0
event 3875 release prop:0
event 3925 plant
event 3929 bounce default
event 3938 post_coyote_bounce power meter=0.09 released=9
event 4017 bounce power meter=0.21 released=-1 combo=1
event 4119 bounce power meter=0.98 combo=2
event 4298 miss meter=0.67 by=-95
event 4298 bounce penalty meter=0.67 released=-106
event 4352 grab prop:0
event 4378 bounce default
event 4458 bounce default
event 4611 release prop:0
event 4619 killbox
event 4619 respawn
event 4620 bounce default
event 4701 bounce default
event 4783 bounce default
event 4866 plant
event 4986 plant
event 4986 checkpoint 1
event 4989 bounce default
pose rider position 0:-1,0,0 2:-1,0.02,0 14:-1,0.51,0 21:-1.02,0.8,0.31 32:-1.14,1.25,0.63 42:-1.32,1.62,0.78 53:-1.62,1.97,0.78
pose rider position 63:-1.96,2.2,0.64 74:-2.38,2.35,0.32 82:-2.67,2.37,0 97:-2.97,1.84,0 101:-3.03,1.68,0.22 112:-3.12,1.24,0.57
pose rider position 122:-3.08,0.86,0.75 132:-2.95,0.51,0.8 142:-2.72,0.19,0.7 153:-2.38,-0.12,0.44 163:-2.01,-0.32,0.05
pose rider position 164:-1.98,-0.33,0 179:-1.35,-0.36,0 184:-1.14,-0.36,0.25 195:-0.69,-0.33,0.59 205:-0.27,-0.27,0.76 214:0.09,-0.19,0.8
pose rider position 225:0.54,-0.08,0.69 236:0.98,0.06,0.41 246:1.37,0.19,0.01 262:1.98,0.45,0 266:2.14,0.52,0.23 278:2.59,0.73,0.6
pose rider position 288:2.96,0.89,0.76 297:3.29,1.05,0.8 308:3.71,1.23,0.68 318:4.07,1.37,0.43 327:4.3,1.45,0.09 329:4.32,1.46,0
pose rider position 345:4.1,1.36,0 349:4.03,1.32,0.2 360:3.79,1.21,0.5 369:3.7,1.1,0.63 379:3.7,0.97,0.65 390:3.81,0.79,0.5
pose rider position 401:4.04,0.57,0.19 406:4.19,0.46,0 425:4.91,0.12,0 431:5.13,0.02,0.27 441:5.52,-0.14,0.59 452:5.94,-0.31,0.77
pose rider position 463:6.38,-0.47,0.79 473:6.77,-0.61,0.65 482:7.12,-0.72,0.42 493:7.56,-0.87,0 513:8.36,-1.11,0 517:8.51,-1.17,0.22
pose rider position 529:8.96,-1.4,0.6 539:9.29,-1.64,0.76 548:9.57,-1.89,0.8 558:9.85,-2.2,0.7 568:10.1,-2.54,0.47 579:10.34,-2.93,0.05
pose rider position 580:10.36,-2.96,0 601:10.54,-3.37,0 608:10.59,-3.5,0.16 619:10.67,-3.73,0.25 629:10.73,-3.95,0.19 639:10.77,-4.18,0
pose rider position 649:10.76,-4.47,0 653:10.75,-4.59,0.35 664:10.66,-4.85,1.09 674:10.5,-5.01,1.63 684:10.25,-5.11,2.02
pose rider position 694:9.92,-5.15,2.28 704:9.52,-5.12,2.4 715:9.08,-5.02,2.37 726:8.64,-4.86,2.17 736:8.27,-4.69,1.84 746:7.9,-4.48,1.38
pose rider position 757:7.52,-4.24,0.71 766:7.21,-4.02,0.03 768:7.15,-3.97,0 787:6.63,-3.5,0 792:6.48,-3.36,0.25 804:6.11,-3.02,0.6
pose rider position 815:5.79,-2.7,0.75 825:5.49,-2.4,0.74 835:5.2,-2.1,0.6 845:4.92,-1.8,0.31 853:4.69,-1.56,0 868:4.27,-1.09,0
pose rider position 872:4.15,-0.98,0.23 884:3.76,-0.67,0.6 894:3.41,-0.45,0.76 903:3.07,-0.28,0.8 914:2.65,-0.09,0.68 924:2.26,0.05,0.43
pose rider position 935:1.82,0.19,0 944:1.79,0.2,0 1006:1.79,0.2,0 1008:1.74,0.21,0 1011:1.55,0.24,0 1017:1.14,0.3,0.59
pose rider position 1027:0.44,0.35,1.43 1038:-0.34,0.32,2.19 1048:-1.03,0.22,2.74 1059:-1.79,0.05,3.18 1069:-2.46,-0.16,3.43
pose rider position 1078:-3.05,-0.39,3.55 1089:-3.75,-0.71,3.53 1099:-4.38,-1.03,3.37 1109:-4.99,-1.37,3.07 1120:-5.65,-1.78,2.58
pose rider position 1131:-6.3,-2.21,1.92 1141:-6.87,-2.62,1.17 1150:-7.38,-2.99,0.39 1154:-7.6,-3.16,0 1157:-7.69,-3.23,0
pose rider position 1193:-7.69,-3.23,0 1201:-7.63,-3.4,0 1206:-7.59,-3.52,0.26 1218:-7.47,-3.86,0.63 1228:-7.35,-4.2,0.79
pose rider position 1238:-7.22,-4.59,0.82 1248:-7.08,-4.98,0.7 1258:-6.94,-5.37,0.45 1268:-6.81,-5.77,0.06 1269:-6.8,-5.81,0.01
pose rider position 1272:-6.74,-5.97,0 1281:-6.51,-6.63,0 1285:-6.41,-6.92,0.44 1297:-6.11,-7.79,1.41 1307:-5.86,-8.51,2.09
pose rider position 1318:-5.58,-9.31,2.67 1328:-5.33,-10.03,3.05 1338:-5.08,-10.76,3.29 1348:-4.83,-11.48,3.4 1358:-4.58,-12.21,3.36
pose rider position 1368:-4.33,-12.93,3.19 1379:-4.07,-13.73,2.84 1390:-3.88,-14.56,2.32 1400:-3.79,-15.32,1.7 1410:-3.76,-16.08,0.94
pose rider position 1420:-3.8,-16.85,0.05 1430:-3.88,-17.61,-0.99 1440:-4.01,-18.37,-2.16 1451:-4.2,-19.19,-3.61 1462:-4.4,-19.98,-5.23
pose rider position 1472:-4.54,-20.65,-6.85 1478:-4.61,-21.02,-7.89 1479:-1,0,0 1612:-1,0,0 1617:-0.83,0.06,0 1618:-0.79,0.08,0
pose rider position 1622:-0.64,0.13,0.22 1634:-0.17,0.3,0.6 1644:0.22,0.45,0.76 1653:0.58,0.57,0.8 1663:0.97,0.72,0.7 1673:1.36,0.86,0.46
pose rider position 1683:1.75,1,0.09 1685:1.83,1.03,0 1700:2.42,1.23,0 1705:2.62,1.3,0.25 1716:3.05,1.42,0.59 1725:3.32,1.49,0.75
pose rider position 1735:3.54,1.52,0.8 1746:3.85,1.51,0.69 1757:4.25,1.44,0.41 1767:4.66,1.34,0.01 1784:5.15,1.14,0 1788:5.28,1.08,0.2
pose rider position 1800:5.71,0.88,0.5 1809:6.05,0.71,0.61 1819:6.42,0.52,0.59 1829:6.78,0.32,0.44 1839:7.14,0.11,0.15 1843:7.29,0.03,0
pose rider position 1857:7.78,-0.28,0 1862:7.96,-0.39,0.24 1873:8.35,-0.63,0.59 1883:8.7,-0.85,0.76 1892:9.02,-1.05,0.8
pose rider position 1903:9.4,-1.3,0.69 1913:9.75,-1.53,0.44 1922:10.07,-1.73,0.11 1924:10.14,-1.77,0.02 1945:10.97,-2.04,0
pose rider position 1948:11.09,-2.07,0.18 1959:11.54,-2.18,0.55 1969:11.95,-2.27,0.74 1979:12.36,-2.34,0.8 1990:12.81,-2.4,0.7
pose rider position 2000:13.22,-2.46,0.46 2010:13.64,-2.49,0.09 2012:13.72,-2.5,0 2017:13.75,-2.51,0 2021:13.66,-2.49,0
pose rider position 2026:13.53,-2.47,0.26 2037:13.2,-2.44,0.65 2047:12.9,-2.38,0.86 2058:12.54,-2.32,0.93 2068:12.26,-2.34,0.85
pose rider position 2077:12.12,-2.37,0.66 2088:12.04,-2.37,0.27 2094:12.04,-2.41,0 2097:12.08,-2.35,0 2115:12.48,-1.71,0
pose rider position 2123:12.64,-1.42,0.34 2133:12.77,-1.08,0.63 2143:12.82,-0.73,0.78 2154:12.88,-0.41,0.78 2164:12.92,-0.26,0.64
pose rider position 2174:12.99,-0.2,0.36 2183:13.05,-0.18,0 2194:13.03,-0.18,0 2196:12.95,-0.21,0 2200:12.78,-0.27,0.22
pose rider position 2211:12.33,-0.4,0.58 2221:11.97,-0.51,0.77 2231:11.72,-0.6,0.82 2240:11.56,-0.68,0.75 2251:11.43,-0.79,0.51
pose rider position 2262:11.36,-0.92,0.1 2264:11.36,-0.94,0 2280:11.57,-1.23,0 2285:11.63,-1.35,0.23 2296:11.77,-1.69,0.52
pose rider position 2307:11.9,-2.13,0.65 2318:12,-2.57,0.61 2329:12.08,-3.03,0.4 2341:12.14,-3.52,0 2345:12.15,-3.55,0 2394:12.15,-3.55,0
pose rider position 2397:12.15,-3.66,0 2399:12.15,-3.79,0 2402:12.15,-3.99,0.35 2414:12.18,-4.79,1.2 2424:12.29,-5.44,1.77
pose rider position 2435:12.5,-6.09,2.24 2445:12.7,-6.53,2.52 2456:12.81,-6.87,2.66 2466:12.81,-7.18,2.65 2476:12.76,-7.57,2.5
pose rider position 2487:12.74,-8.03,2.17 2497:12.83,-8.43,1.72 2507:12.99,-8.76,1.14 2517:13.12,-8.95,0.42 2528:13.15,-9.04,-0.53
pose rider position 2538:13.08,-9.12,-1.55 2548:12.96,-9.3,-2.7 2558:12.88,-9.57,-3.99 2569:12.9,-9.88,-5.57 2580:13,-10.08,-7.32
pose rider position 2584:13.03,-10.11,-8 2585:-1,0,0 2586:51,2,1 2598:50.74,2.39,1 2599:50.71,2.43,1 2606:50.52,2.64,1.31
pose rider position 2617:50.18,2.89,1.63 2627:49.95,2.99,1.78 2638:49.8,2.98,1.78 2648:49.71,2.88,1.64 2659:49.67,2.65,1.32
pose rider position 2667:49.68,2.41,1 2682:49.86,1.81,1 2686:49.91,1.65,1.22 2697:50.05,1.22,1.57 2707:50.2,0.83,1.75 2717:50.35,0.44,1.8
pose rider position 2727:50.51,0.06,1.7 2738:50.7,-0.36,1.44 2748:50.9,-0.72,1.05 2758:51.12,-1.08,0.52 2768:51.35,-1.42,-0.14
pose rider position 2779:51.63,-1.79,-1.03 2790:51.91,-2.15,-2.09 2800:52.17,-2.48,-3.2 2810:52.43,-2.78,-4.45 2819:52.63,-2.96,-5.69
pose rider position 2829:52.79,-3.05,-7.2 2833:52.85,-3.05,-7.85 2834:-1,0,0 2962:-1,0,0 2967:-0.83,0.06,0 2968:-0.79,0.08,0
pose rider position 2972:-0.64,0.13,0.22 2984:-0.17,0.3,0.6 2994:0.22,0.45,0.76 3003:0.58,0.57,0.8 3013:0.97,0.72,0.7 3023:1.36,0.86,0.46
pose rider position 3033:1.75,1,0.09 3035:1.83,1.03,0 3050:2.42,1.23,0 3055:2.61,1.29,0.25 3066:3.04,1.44,0.59 3076:3.39,1.53,0.76
pose rider position 3085:3.68,1.56,0.8 3096:4.07,1.6,0.69 3107:4.46,1.61,0.41 3117:4.84,1.59,0.01 3120:4.92,1.6,0 3124:4.93,1.72,0
pose rider position 3132:5.29,1.68,0 3137:5.5,1.65,0.25 3147:5.91,1.66,0.61 3158:6.35,1.69,0.84 3168:6.73,1.74,0.9 3178:7.1,1.87,0.83
pose rider position 3189:7.46,2.08,0.59 3200:7.79,2.37,0.18 3204:7.93,2.47,0 3207:8.02,2.47,0 3217:8.35,2.07,0 3220:8.45,1.97,0.25
pose rider position 3231:8.84,1.64,0.84 3241:9.1,1.41,1.23 3251:9.36,1.15,1.49 3261:9.62,0.84,1.61 3272:9.86,0.46,1.58 3282:9.97,0.2,1.4
pose rider position 3291:10.03,0.09,1.13 3301:10.13,0.07,0.69 3311:10.33,0.07,0.12 3313:10.38,0.07,0 3318:10.39,0.05,0 3322:10.42,-0.1,0
pose rider position 3331:10.49,-0.46,0.37 3342:10.58,-0.91,0.67 3352:10.66,-1.32,0.79 3362:10.74,-1.73,0.77 3372:10.82,-2.14,0.62
pose rider position 3382:10.9,-2.55,0.33 3390:10.96,-2.88,0 3401:11.1,-3.62,0 3407:11.18,-4.03,0.59 3419:11.34,-4.86,1.56
pose rider position 3430:11.49,-5.61,2.27 3441:11.64,-6.37,2.82 3452:11.78,-7.12,3.2 3463:11.93,-7.88,3.41 3474:12.07,-8.63,3.45
pose rider position 3484:12.21,-9.32,3.34 3494:12.39,-9.94,3.1 3505:12.67,-10.53,2.67 3516:13.04,-11.01,2.07 3527:13.49,-11.42,1.3
pose rider position 3537:13.97,-11.69,0.46 3548:14.54,-11.9,-0.63 3558:15.09,-12,-1.77 3568:15.64,-12.03,-3.04 3578:16.19,-11.99,-4.45
pose rider position 3588:16.74,-11.89,-6 3599:17.33,-11.73,-7.87 3600:-1,0,0 3603:-0.96,0.04,0 3614:-0.61,0.34,0 3621:-0.38,0.51,0.31
pose rider position 3632:0.03,0.73,0.63 3642:0.41,0.88,0.78 3653:0.85,1,0.78 3663:1.26,1.08,0.64 3674:1.72,1.14,0.32 3682:2.05,1.16,0
pose rider position 3697:2.68,1.12,0 3701:2.84,1.11,0.22 3712:3.3,1.07,0.57 3722:3.71,1.02,0.75 3732:4.13,0.97,0.8 3742:4.54,0.92,0.7
pose rider position 3753:4.99,0.87,0.44 3763:5.41,0.82,0.05 3764:5.45,0.81,0 3779:6.07,0.74,0 3784:6.28,0.72,0.25 3795:6.73,0.67,0.59
pose rider position 3805:7.15,0.62,0.76 3814:7.52,0.58,0.8 3825:7.97,0.53,0.69 3836:8.43,0.47,0.41 3846:8.82,0.45,0.01 3848:8.88,0.45,0
pose rider position 3855:8.87,0.46,0 3857:8.83,0.51,0 3867:8.58,0.78,0.41 3878:8.36,1.11,0.69 3889:8.07,1.44,0.8 3899:7.8,1.72,0.75
pose rider position 3909:7.48,1.96,0.57 3919:7.14,2.2,0.25 3925:6.93,2.31,0 3930:6.88,2.36,0.01 3932:6.85,2.42,0.04 3938:6.86,2.58,0.03
pose rider position 3939:6.89,2.58,0.01 3942:6.95,2.59,0.24 3952:7.12,2.59,0.64 3962:7.17,2.53,0.91 3971:7.19,2.45,1.04
pose rider position 3981:7.27,2.28,1.06 3992:7.37,2.06,0.91 4002:7.46,1.84,0.63 4012:7.55,1.7,0.21 4016:7.6,1.67,0.01 4019:7.7,1.68,0
pose rider position 4029:8.29,1.89,0 4039:8.89,2.03,0.56 4050:9.56,2.07,1 4060:10.12,2.01,1.26 4070:10.55,1.9,1.39 4080:10.82,1.82,1.37
pose rider position 4090:10.99,1.82,1.21 4099:11.12,1.92,0.96 4110:11.36,2.11,0.49 4119:11.64,2.3,0 4121:11.75,2.31,0 4131:12.64,2.23,0
pose rider position 4134:12.9,2.19,0.46 4146:13.95,1.97,1.67 4156:14.71,1.7,2.54 4165:15.28,1.47,3.21 4175:15.77,1.28,3.82
pose rider position 4184:16.15,1.2,4.25 4194:16.57,1.2,4.6 4204:16.86,1.24,4.81 4214:17,1.3,4.87 4223:17.02,1.36,4.82 4233:16.94,1.46,4.62
pose rider position 4243:16.77,1.58,4.29 4254:16.46,1.75,3.76 4264:16.09,1.92,3.13 4274:15.7,2.08,2.37 4285:15.27,2.24,1.37
pose rider position 4296:14.84,2.38,0.2 4298:14.76,2.41,0 4330:14,2.62,0 4338:13.75,2.68,0.23 4341:13.65,2.68,0.29 4352:13.35,2.55,0.4
pose rider position 4363:13.08,2.48,0.34 4373:12.92,2.51,0.14 4378:12.87,2.56,0 4381:12.9,2.65,0 4391:13.02,2.65,0 4395:13.07,2.65,0.22
pose rider position 4406:13.28,2.65,0.57 4416:13.52,2.65,0.75 4426:13.83,2.7,0.8 4436:14.21,2.78,0.7 4446:14.62,2.85,0.47
pose rider position 4456:15.04,2.88,0.1 4458:15.12,2.88,0 4473:15.73,2.76,0 4478:15.94,2.71,0.25 4489:16.37,2.56,0.59 4499:16.74,2.38,0.76
pose rider position 4508:17.05,2.17,0.8 4519:17.39,1.86,0.69 4530:17.68,1.51,0.41 4540:17.94,1.18,0.01 4550:18.25,0.9,-0.53
pose rider position 4560:18.6,0.68,-1.2 4571:19.01,0.48,-2.11 4581:19.41,0.35,-3.08 4590:19.77,0.26,-4.07 4600:20.18,0.19,-5.3
pose rider position 4610:20.6,0.14,-6.67 4618:20.93,0.11,-7.87 4619:-1,0,0 4627:-1.04,0.14,0 4633:-1.08,0.27,0 4640:-1.11,0.44,0.31
pose rider position 4651:-1.11,0.72,0.63 4661:-1.05,0.96,0.78 4672:-0.95,1.17,0.78 4682:-0.88,1.27,0.64 4693:-0.85,1.31,0.32
pose rider position 4701:-0.88,1.31,0 4716:-1.28,1.39,0 4720:-1.39,1.42,0.22 4731:-1.68,1.55,0.57 4741:-1.92,1.72,0.75 4751:-2.09,1.88,0.8
pose rider position 4761:-2.19,2.01,0.7 4772:-2.25,2.07,0.44 4782:-2.3,2.06,0.05 4783:-2.3,2.05,0 4798:-2.62,1.76,0 4803:-2.74,1.67,0.25
pose rider position 4814:-3.04,1.49,0.59 4824:-3.33,1.38,0.76 4833:-3.61,1.31,0.8 4844:-4.04,1.19,0.69 4855:-4.48,1.07,0.41
pose rider position 4865:-4.88,0.96,0.01 4868:-4.95,0.94,0 4985:-4.95,0.94,0 4986:74,58,7 4989:73.99,58.01,7 5000:73.76,58.4,7
pose rider meter 0:0 282:0 289:0.07 290:0 298:0.04 314:0.21 315:0 354:0 451:1 504:1 505:0 588:0 635:0.49 636:0 649:0.02
pose rider meter 652:0.05 653:0 867:0 934:0.7 935:0 1006:0.74 1007:0 1193:0 1202:0.02 1268:0.71 1269:0 1280:0.02 1375:1
pose rider meter 1452:1 1453:0 1701:0 1727:0.27 1728:0 1921:0 1997:0.79 1998:0 2006:0.03 2007:0.04 2008:0 2011:0.03 2013:0.01
pose rider meter 2017:0.05 2018:0 2030:0 2033:0.03 2036:0 2049:0.14 2050:0 2059:0.02 2069:0.13 2070:0 2083:0.11 2084:0
pose rider meter 2093:0.03 2096:0 2105:0.06 2112:0.14 2113:0 2125:0.02 2127:0.04 2129:0 2137:0.03 2138:0.04 2140:0 2146:0.04
pose rider meter 2148:0 2164:0 2167:0.03 2170:0 2175:0.02 2208:0.02 2227:0.22 2228:0 2276:0 2340:0.67 2341:0 2394:0.55
pose rider meter 2395:0 2731:0 2806:0.78 2807:0 3051:0 3063:0.13 3064:0 3073:0.06 3077:0.1 3078:0 3091:0 3104:0.02 3108:0.06
pose rider meter 3109:0 3114:0.04 3116:0 3122:0.04 3124:0 3128:0.03 3131:0 3140:0.06 3146:0.13 3147:0 3158:0.09 3159:0
pose rider meter 3178:0 3205:0.28 3206:0 3226:0 3228:0.02 3246:0.02 3254:0.02 3260:0.08 3261:0 3319:0 3388:0.72 3389:0
pose rider meter 3400:0.02 3483:0.89 3484:0 3845:0 3860:0 3864:0.04 3866:0 3874:0.04 3888:0.19 3889:0 3897:0.04 3899:0.06
pose rider meter 3900:0 3911:0.02 3922:0.14 3923:0 3931:0.03 3937:0.09 3938:0 3941:0.02 3945:0.02 3969:0.27 3970:0 3981:0.1
pose rider meter 3982:0 3995:0 4015:0.21 4016:0 4026:0.02 4118:0.98 4119:0 4129:0.02 4191:0.67 4192:0 4532:0 4617:0.89
pose rider meter 4618:0
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 175:0.14 179:-0.03 191:0
pose rider spring 246:0 252:0.19 257:0.16 262:-0.05 267:0.01 329:0 335:0.2 341:0.13 345:-0.04 351:0.01 406:0.01 412:0.18
pose rider spring 420:0.17 425:-0.02 493:0.02 499:0.2 508:0.17 513:-0.04 519:0.01 580:0 586:0.2 595:0.13 602:-0.01 639:0.01
pose rider spring 646:0.15 649:-0.03 661:0 766:0 771:0.28 775:0.33 782:0.19 787:-0.03 799:0 852:0 859:0.2 864:0.13 868:-0.05
pose rider spring 873:0.01 935:0 941:0.09 956:0.09 1007:0.28 1010:0.09 1011:-0.02 1154:0 1157:0.14 1166:0.12 1189:0.03
pose rider spring 1200:0.02 1201:-0.04 1207:0.01 1270:0.03 1275:0.21 1278:0.19 1281:-0.05 1286:0.01 1487:0.01 1617:0.01
pose rider spring 1618:-0.04 1624:0.01 1685:0 1691:0.2 1696:0.14 1700:-0.03 1712:0 1767:0 1773:0.19 1779:0.15 1784:-0.04
pose rider spring 1790:0.01 1843:0.01 1849:0.18 1854:0.11 1857:-0.03 1872:0 1924:0 1931:0.2 1939:0.18 1944:0.01 1945:-0.05
pose rider spring 1950:0.01 2013:0.03 2018:0.09 2021:-0.02 2094:0.01 2100:0.22 2109:0.2 2114:0.04 2116:-0.01 2183:0.01
pose rider spring 2189:0.09 2194:0.05 2196:-0.04 2202:0.01 2264:0 2270:0.2 2275:0.16 2280:-0.03 2292:0 2340:0 2348:0.09
pose rider spring 2362:0.09 2395:0.2 2398:0 2399:-0.09 2403:0.03 2587:0 2598:0.04 2600:-0.01 2667:0.02 2673:0.2 2678:0.14
pose rider spring 2682:-0.04 2688:0.01 2842:0.01 2967:0.01 2968:-0.04 2974:0.01 3035:0 3041:0.2 3046:0.14 3050:-0.03 3062:0
pose rider spring 3117:0 3123:0.19 3128:0.16 3132:-0.02 3204:0.01 3209:0.2 3213:0.18 3217:-0.05 3222:0.01 3313:0.01 3317:0.12
pose rider spring 3321:0.05 3323:0 3389:0 3392:0.1 3397:0.24 3400:0.08 3401:-0.03 3417:0 3602:0 3613:0.04 3615:-0.01 3682:0.02
pose rider spring 3688:0.2 3693:0.14 3697:-0.04 3703:0.01 3764:0 3770:0.2 3775:0.14 3779:-0.03 3791:0 3846:0 3851:0.1
pose rider spring 3856:0.05 3857:-0.01 3925:0.01 3932:0.14 3937:0.07 3939:-0.07 3943:0.02 4016:0 4022:0.22 4026:0.16 4029:0
pose rider spring 4118:0 4121:0.14 4125:0.3 4127:0.28 4129:0.14 4131:-0.11 4134:0.02 4298:0.03 4302:0.39 4305:0.47 4317:0.36
pose rider spring 4329:0.03 4332:0 4377:0 4385:0.15 4389:0.06 4391:-0.04 4397:0.01 4458:0 4464:0.2 4469:0.14 4473:-0.03
pose rider spring 4485:0 4621:0 4632:0.04 4634:-0.01 4701:0.02 4707:0.2 4712:0.14 4716:-0.04 4722:0.01 4783:0 4789:0.2
pose rider spring 4794:0.14 4798:-0.03 4810:0 4865:0 4870:0.1 4913:0.03 4985:0.03 4991:0.02 4999:0.04 5000:-0.02
pose rider standing 0:0 934:0 935:1 1006:1 1007:0 1153:0 1154:1 1193:1 1194:0 1479:0 1480:1 1612:1 1613:0 2011:0 2012:1
pose rider standing 2017:1 2018:0 2093:0 2094:1 2095:0 2182:0 2183:1 2193:1 2194:0 2340:0 2341:1 2394:1 2395:0 2834:0 2835:1
pose rider standing 2962:1 2963:0 3117:0 3118:1 3119:0 3312:0 3313:1 3317:1 3318:0 3846:0 3847:1 3854:1 3855:0 3924:0 3925:1
pose rider standing 3928:1 3929:0 4865:0 4866:1 4988:1 4989:0
pose mover:0 offset 0:0,0,0
pose prop:0 position 0:6,2.5,0.94 280:6,2.5,0.94 285:5.89,2.38,1.03 296:5.77,2.27,1.01 303:5.7,2.19,0.93 307:5.63,2.16,0.96
pose prop:0 position 315:5.35,2.05,1.01 318:5.17,2.07,1.06 321:4.88,2.08,1.1 327:4.23,2.1,1.1 333:3.63,2.07,1.06 337:3.28,2.03,1.14
pose prop:0 position 341:3,1.99,1.31 347:2.77,1.95,1.53 354:2.56,1.88,1.77 364:2.45,1.84,1.81 375:2.32,1.79,1.69 386:2.2,1.74,1.4
pose prop:0 position 396:2.08,1.7,0.99 406:1.97,1.66,0.45 408:1.95,1.65,0.32 419:1.89,1.64,0.31 865:1.89,1.64,0.31 868:1.93,1.58,0.39
pose prop:0 position 871:1.99,1.42,0.56 874:2.03,1.16,0.8 880:2.06,0.62,1.35 885:2.04,0.28,1.7 891:1.95,0.02,2.01 896:1.82,-0.05,2.14
pose prop:0 position 905:1.51,0.03,2.19 915:1.13,0.17,2.07 925:0.74,0.31,1.81 937:0.28,0.46,1.33 956:0.31,0.45,1.39 1007:0.31,0.45,1.38
pose prop:0 position 1009:0.26,0.46,1.44 1013:-0.03,0.51,1.7 1016:-0.23,0.51,1.91 1019:-0.33,0.42,2 1027:-0.6,-0.09,2.22
pose prop:0 position 1032:-0.84,-0.32,2.41 1042:-1.47,-0.52,2.93 1054:-2.28,-0.7,3.49 1064:-2.96,-0.89,3.81 1075:-3.69,-1.15,4.01
pose prop:0 position 1086:-4.4,-1.45,4.04 1097:-5.09,-1.8,3.9 1108:-5.77,-2.17,3.59 1118:-6.37,-2.54,3.16 1128:-6.96,-2.92,2.6
pose prop:0 position 1138:-7.54,-3.33,1.9 1148:-8.1,-3.74,1.06 1155:-8.49,-4.04,0.38 1157:-8.56,-4.09,0.31 1161:-8.55,-4.08,0.36
pose prop:0 position 1169:-8.53,-4.07,0.49 1194:-8.51,-4.05,0.49 1198:-8.4,-3.99,0.6 1201:-8.33,-3.84,0.78 1208:-8.18,-3.23,1.37
pose prop:0 position 1213:-8.08,-2.9,1.7 1217:-8.01,-2.74,1.9 1221:-7.94,-2.7,2.05 1226:-7.87,-2.77,2.16 1236:-7.74,-3.1,2.23
pose prop:0 position 1247:-7.59,-3.52,2.13 1258:-7.44,-3.96,1.86 1269:-7.29,-4.39,1.42 1272:-7.24,-4.53,1.3 1276:-7.13,-4.83,1.27
pose prop:0 position 1279:-7.06,-5.05,1.34 1283:-6.95,-5.35,1.65 1292:-6.73,-6,2.44 1302:-6.48,-6.73,3.18 1312:-6.22,-7.45,3.78
pose prop:0 position 1323:-5.95,-8.25,4.29 1334:-5.67,-9.05,4.62 1344:-5.42,-9.77,4.78 1354:-5.17,-10.5,4.8 1363:-4.95,-11.15,4.7
pose prop:0 position 1373:-4.69,-11.88,4.46 1376:-4.65,-12.12,4.39 1379:-4.71,-12.47,4.35 1382:-4.79,-12.91,4.3 1390:-4.94,-14.34,4.05
pose prop:0 position 1395:-5.01,-15.11,3.82 1399:-5.05,-15.62,3.59 1405:-5.06,-16.2,3.18 1415:-5.08,-17.03,2.36 1425:-5.14,-17.8,1.4
pose prop:0 position 1435:-5.25,-18.56,0.29 1446:-5.42,-19.39,-1.08 1453:-5.54,-19.9,-2.04 1456:-5.51,-20.11,-2.39 1464:-5.2,-20.65,-3.13
pose prop:0 position 1468:-5.13,-20.91,-3.61 1474:-5.12,-21.29,-4.52 1478:-5.15,-21.54,-5.19 1479:6,2.5,0.94 1699:6,2.5,0.94
pose prop:0 position 1703:5.9,2.4,1.02 1707:5.63,2.27,1.2 1710:5.32,2.18,1.32 1715:4.63,2.04,1.48 1718:4.27,1.89,1.46 1722:3.92,1.7,1.32
pose prop:0 position 1728:3.51,1.48,1.14 1732:3.16,1.47,1.12 1736:2.88,1.5,1.23 1741:2.66,1.51,1.47 1746:2.57,1.5,1.6 1752:2.66,1.48,1.57
pose prop:0 position 1761:2.96,1.4,1.32 1769:3.28,1.32,0.98 1773:3.39,1.27,0.92 1780:3.58,1.19,1.05 1794:4.02,0.99,1.44 1805:4.44,0.79,1.64
pose prop:0 position 1816:4.85,0.58,1.67 1826:5.21,0.38,1.56 1837:5.61,0.15,1.28 1846:5.94,-0.04,0.96 1851:6.11,-0.15,0.95
pose prop:0 position 1861:6.47,-0.37,1.28 1872:6.86,-0.61,1.63 1883:7.24,-0.85,1.82 1893:7.59,-1.08,1.85 1903:7.95,-1.3,1.75
pose prop:0 position 1913:8.3,-1.53,1.5 1921:8.58,-1.71,1.21 1924:8.74,-1.73,1.02 1927:9.01,-1.74,0.83 1930:9.38,-1.74,0.72
pose prop:0 position 1933:9.84,-1.74,0.67 1938:10.69,-1.75,0.66 1943:11.41,-1.78,0.74 1948:11.99,-1.81,0.88 1952:12.34,-1.84,1.01
pose prop:0 position 1959:12.75,-1.9,1.21 1970:13.24,-1.98,1.4 1980:13.66,-2.05,1.45 1991:14.11,-2.12,1.33 1998:14.39,-2.17,1.18
pose prop:0 position 2001:14.42,-2.2,1.17 2005:14.39,-2.29,1.21 2011:14.46,-2.29,1.3 2021:14.57,-2.27,1.3 2031:14.68,-2.24,1.16
pose prop:0 position 2041:14.8,-2.22,0.89 2051:14.91,-2.2,0.47 2054:14.94,-2.2,0.32 2066:15.02,-2.2,0.31 2274:15.02,-2.2,0.31
pose prop:0 position 2277:14.96,-2.14,0.36 2281:14.73,-2.01,0.49 2284:14.44,-1.95,0.51 2287:14.07,-1.92,0.49 2292:13.4,-1.91,0.45
pose prop:0 position 2297:12.86,-1.95,0.5 2302:12.46,-2.05,0.55 2307:12.17,-2.18,0.57 2313:12.05,-2.39,0.56 2323:12.06,-2.78,0.44
pose prop:0 position 2330:12.09,-3.05,0.31 2344:12.11,-3.3,0.31 2350:12.14,-3.4,0.31 2357:12.14,-3.51,0.32 2380:12.15,-3.55,0.31
pose prop:0 position 2395:12.15,-3.55,0.31 2398:12.15,-3.67,0.42 2401:12.15,-3.89,0.59 2404:12.18,-4.14,0.7 2407:12.31,-4.47,0.88
pose prop:0 position 2410:12.53,-4.77,1.14 2413:12.85,-4.97,1.46 2416:13.2,-5.08,1.85 2419:13.46,-5.1,2.28 2423:13.68,-4.97,2.78
pose prop:0 position 2427:13.74,-4.76,3.16 2430:13.69,-4.66,3.36 2433:13.55,-4.62,3.52 2436:13.32,-4.66,3.64 2439:12.99,-4.78,3.75
pose prop:0 position 2442:12.57,-4.98,3.84 2446:11.95,-5.38,3.94 2449:11.57,-5.77,3.99 2453:11.2,-6.41,4.04 2456:11.02,-6.91,4.07
pose prop:0 position 2460:10.91,-7.56,4.08 2464:10.95,-8.13,4.07 2467:11.08,-8.49,4.05 2471:11.4,-8.83,4 2474:11.74,-8.99,3.95
pose prop:0 position 2477:12.18,-9.06,3.89 2480:12.72,-9.04,3.81 2483:13.28,-8.93,3.72 2487:13.91,-8.63,3.58 2491:14.38,-8.23,3.42
pose prop:0 position 2495:14.7,-7.84,3.23 2499:14.87,-7.54,3.03 2503:14.88,-7.34,2.8 2506:14.78,-7.29,2.62 2509:14.59,-7.31,2.42
pose prop:0 position 2512:14.31,-7.42,2.21 2515:13.92,-7.61,1.99 2518:13.43,-7.88,1.76 2521:12.89,-8.23,1.51 2525:12.28,-8.8,1.16
pose prop:0 position 2528:11.92,-9.23,0.88 2532:11.57,-9.78,0.49 2535:11.41,-10.13,0.18 2539:11.33,-10.48,-0.25 2542:11.38,-10.65,-0.58
pose prop:0 position 2545:11.51,-10.74,-0.93 2549:11.84,-10.72,-1.41 2552:12.21,-10.61,-1.78 2555:12.67,-10.41,-2.17 2559:13.33,-10.02,-2.71
pose prop:0 position 2563:13.85,-9.58,-3.27 2567:14.22,-9.16,-3.86 2571:14.43,-8.83,-4.47 2574:14.49,-8.67,-4.94 2577:14.46,-8.58,-5.42
pose prop:0 position 2580:14.33,-8.58,-5.91 2583:14.11,-8.66,-6.41 2584:14.01,-8.7,-6.58 2585:6,2.5,0.94 3049:6,2.5,0.94
pose prop:0 position 3052:5.94,2.44,0.99 3054:5.89,2.38,1.04 3064:5.79,2.28,1.03 3073:5.7,2.19,0.93 3088:5.64,2.04,0.94 3117:5.58,1.84,0.9
pose prop:0 position 3123:5.69,1.79,0.88 3126:5.85,1.69,0.95 3129:6.15,1.59,1.14 3134:6.55,1.36,1.67 3144:6.64,1.32,1.73
pose prop:0 position 3154:6.74,1.25,1.65 3163:6.97,1.02,1.46 3173:7.23,0.77,1.12 3183:7.49,0.51,0.64 3187:7.59,0.41,0.4 3202:7.48,0.33,0.37
pose prop:0 position 3210:7.42,0.29,0.31 3728:7.42,0.29,0.31 3732:7.36,0.39,0.39 3736:7.18,0.49,0.6 3742:6.9,0.61,1.08 3747:6.76,0.69,1.4
pose prop:0 position 3752:6.71,0.74,1.57 3756:6.74,0.76,1.6 3762:6.91,0.75,1.45 3767:7.09,0.74,1.28 3771:7.25,0.72,1.27 3779:7.57,0.68,1.49
pose prop:0 position 3792:8.11,0.62,1.93 3803:8.56,0.57,2.15 3814:9.02,0.52,2.21 3825:9.47,0.47,2.1 3836:9.93,0.42,1.82 3840:10.08,0.41,1.67
pose prop:0 position 3844:10.11,0.36,1.54 3855:10.09,0.26,1.28 3857:10.06,0.26,1.31 3861:10.08,0.38,1.54 3866:10,0.74,1.75
pose prop:0 position 3869:9.87,1.05,1.86 3872:9.67,1.4,1.95 3874:9.58,1.57,2 3884:9.51,1.71,1.97 3895:9.43,1.87,1.78 3905:9.35,2.02,1.45
pose prop:0 position 3915:9.28,2.16,0.99 3925:9.21,2.3,0.39 3926:9.2,2.32,0.32 3941:9.09,2.5,0.31 3985:9.06,2.51,0.31 4035:9.06,2.51,0.31
pose prop:0 position 4046:9.18,2.67,0.44 4058:9.33,2.85,0.4 4065:9.42,2.96,0.3 4078:9.5,3.05,0.41 4116:9.61,3.19,0.44 4149:9.73,3.33,0.4
pose prop:0 position 4162:9.82,3.43,0.31 4178:9.85,3.47,0.37 4202:9.81,3.42,0.31 4351:9.81,3.42,0.31 4356:9.91,3.32,0.41
pose prop:0 position 4359:10.04,3.23,0.48 4362:10.27,3.15,0.5 4365:10.6,3.08,0.46 4366:10.73,3.06,0.45 4369:11.02,2.99,0.55
pose prop:0 position 4372:11.41,2.94,0.53 4377:12.06,2.86,0.44 4378:12.17,2.85,0.42 4383:12.28,2.77,0.53 4390:12.3,2.73,0.54
pose prop:0 position 4393:12.31,2.72,0.6 4418:12.32,2.7,0.59 4426:12.25,2.76,0.6 4429:12.25,2.83,0.64 4448:12.27,2.79,0.65
pose prop:0 position 4458:12.25,2.82,0.54 4464:12.23,2.84,0.44 4468:12.22,2.86,0.48 4474:12.21,2.88,0.69 4482:12.21,2.86,1.04
pose prop:0 position 4491:12.26,2.69,1.31 4497:12.39,2.52,1.41 4500:12.54,2.43,1.45 4504:12.89,2.28,1.48 4507:13.26,2.17,1.49
pose prop:0 position 4510:13.71,2.04,1.48 4514:14.46,1.87,1.45 4520:15.76,1.59,1.37 4524:16.53,1.39,1.28 4528:17.2,1.19,1.17
pose prop:0 position 4534:18.05,0.9,0.99 4538:18.49,0.88,0.99 4542:18.82,0.89,1.11 4547:19.2,0.89,1.24 4551:19.46,0.87,1.24
pose prop:0 position 4555:19.68,0.82,1.12 4561:19.94,0.72,0.77 4567:20.17,0.62,0.33 4569:20.19,0.59,0.3 4588:20.19,0.41,0.31
pose prop:0 position 4616:20.19,0.38,0.31
pose prop:0 turn 0:1,0,0,0 281:1,0,0,0 283:1,0,0,-0.023 292:0.913,0,0,-0.408 302:0.651,0,0,-0.759 306:0.561,0,0,-0.828
pose prop:0 turn 313:0.526,0,0,-0.85 316:0.501,0,0,-0.866 319:0.636,0,0,-0.771 323:0.824,0,0,-0.566 329:0.948,0,0,-0.319
pose prop:0 turn 337:0.991,0,0,-0.137 350:1,0,0,-0.029 421:0.99,0,0,0.141 867:0.99,0,0,0.141 876:0.941,0,0,0.339 891:0.897,0,0,0.442
pose prop:0 turn 1015:0.874,0,0,0.486 1021:0.754,0,0,0.657 1032:0.633,0,0,0.774 1062:0.574,0,0,0.819 1194:0.589,0,0,0.808
pose prop:0 turn 1197:0.728,0,0,0.686 1202:0.902,0,0,0.432 1209:0.982,0,0,0.191 1219:0.999,0,0,0.035 1240:0.999,0,0,-0.04
pose prop:0 turn 1374:0.999,0,0,-0.049 1376:1,0,0,0.016 1381:0.953,0,0,0.302 1387:0.867,0,0,0.498 1397:0.774,0,0,0.633
pose prop:0 turn 1423:0.719,0,0,0.695 1453:0.702,0,0,0.712 1469:0.597,0,0,0.802 1478:0.582,0,0,0.813 1479:1,0,0,0 1701:1,0,0,0
pose prop:0 turn 1703:0.998,0,0,0.065 1707:0.923,0,0,0.385 1711:0.766,0,0,0.643 1716:0.528,0,0,0.85 1722:0.242,0,0,0.97
pose prop:0 turn 1727:0.09,0,0,0.996 1754:0.16,0,0,0.987 1921:0.165,0,0,0.986 1923:0.229,0,0,0.974 1927:0.537,0,0,0.843
pose prop:0 turn 1931:0.774,0,0,0.633 1936:0.922,0,0,0.388 1943:0.986,0,0,0.166 1953:1,0,0,0.025 1975:0.999,0,0,-0.045
pose prop:0 turn 1997:0.999,0,0,-0.051 1999:0.993,0,0,-0.116 2004:0.875,0,0,-0.485 2007:0.844,0,0,-0.536 2024:0.987,0,0,-0.163
pose prop:0 turn 2041:0.972,0,0,0.235 2057:0.828,0,0,0.561 2077:0.807,0,0,0.591 2276:0.807,0,0,0.591 2280:0.894,0,0,0.447
pose prop:0 turn 2287:0.975,0,0,0.221 2297:0.997,0,0,0.075 2319:1,0,0,0.003 2405:1,0,0,0.014 2413:0.981,0,0,0.192 2423:0.855,0,0,0.519
pose prop:0 turn 2433:0.577,0,0,0.817 2442:0.226,0,0,0.974 2451:-0.166,0,0,0.986 2460:-0.534,0,0,0.845 2470:-0.845,0,0,0.534
pose prop:0 turn 2479:-0.987,0,0,0.164 2488:-0.972,0,0,-0.233 2497:-0.805,0,0,-0.593 2507:-0.472,0,0,-0.882 2516:-0.092,0,0,-0.996
pose prop:0 turn 2525:0.303,0,0,-0.953 2534:0.65,0,0,-0.76 2544:0.913,0,0,-0.407 2553:1,0,0,-0.019 2562:0.928,0,0,0.371
pose prop:0 turn 2571:0.711,0,0,0.703 2580:0.381,0,0,0.925 2584:0.212,0,0,0.977 2585:1,0,0,0 3051:1,0,0,0 3060:0.933,0,0,-0.36
pose prop:0 turn 3070:0.696,0,0,-0.718 3078:0.465,0.001,0,-0.885 3091:0.087,0.038,0.038,-0.995 3103:-0.274,0.06,0.124,-0.952
pose prop:0 turn 3116:-0.618,-0.004,0.23,-0.752 3120:-0.675,-0.106,0.203,-0.701 3123:-0.694,-0.18,0.155,-0.68 3129:-0.631,-0.112,0.079,-0.764
pose prop:0 turn 3133:-0.719,-0.097,0.048,-0.686 3140:-0.944,-0.074,0.011,-0.323 3146:-0.998,-0.043,-0.023,0.039 3152:-0.917,-0.005,-0.052,0.396
pose prop:0 turn 3155:-0.871,0.041,-0.003,0.49 3175:-0.569,0.186,0.05,0.8 3188:-0.325,0.246,0.076,0.91 3207:-0.334,0.012,0.004,0.942
pose prop:0 turn 3218:-0.334,-0.007,-0.002,0.942 3733:-0.354,0,0,0.935 3767:-0.404,0,0,0.915 3840:-0.425,0,0,0.905 3843:-0.592,0,0,0.806
pose prop:0 turn 3848:-0.875,0,0,0.484 3852:-0.987,0,0,0.159 3855:-0.997,0,0,-0.078 3857:-0.99,0,0,-0.143 3861:-0.986,0,0,-0.168
pose prop:0 turn 3865:-0.928,0,0,-0.371 3871:-0.846,0,0,-0.532 3874:-0.893,0,0,-0.45 3881:-0.996,0,0,-0.093 3888:-0.961,0,0,0.277
pose prop:0 turn 3895:-0.794,0,0,0.608 3903:-0.471,0,0,0.882 3910:-0.117,0,0,0.993 3917:0.254,0,0,0.967 3924:0.589,0,0,0.808
pose prop:0 turn 3929:0.763,0,0,0.646 3937:0.86,0,0,0.51 3951:0.893,0,0,0.451 4035:0.893,0,0,0.451 4051:0.813,-0.186,0.379,0.401
pose prop:0 turn 4067:0.603,-0.316,0.677,0.281 4090:0.428,-0.373,0.799,0.2 4141:0.219,-0.411,0.879,0.102 4158:0.035,-0.423,0.905,0.016
pose prop:0 turn 4168:-0.064,-0.422,0.904,-0.03 4184:-0.073,-0.422,0.903,-0.034 4198:0.005,-0.423,0.906,0.002 4352:-0.018,-0.423,0.906,-0.006
pose prop:0 turn 4354:-0.098,-0.418,0.903,-0.003 4359:-0.216,-0.43,0.848,0.222 4365:-0.53,-0.318,0.617,0.487 4369:-0.668,-0.211,0.412,0.582
pose prop:0 turn 4378:-0.748,-0.091,0.143,0.642 4383:-0.813,0.013,-0.016,0.583 4395:-0.866,-0.002,0.004,0.5 4417:-0.882,0,0,0.472
pose prop:0 turn 4426:-0.83,0.005,0,0.558 4430:-0.864,-0.014,-0.018,0.503 4441:-0.907,0,-0.006,0.421 4463:-0.86,0,0,0.51
pose prop:0 turn 4487:-0.767,0.001,-0.001,0.642 4493:-0.804,0.019,0.014,0.594 4498:-0.855,0.039,0.039,0.515 4508:-0.697,0.014,0.014,0.717
pose prop:0 turn 4527:-0.499,0.002,0.002,0.866 4533:-0.468,0.001,0.001,0.884 4553:-0.546,0,0,0.838 5000:-0.557,0,0,0.831
pose prop:0 held 0:0 280:0 281:1 284:1 285:0 305:0 306:1 354:1 355:0 865:0 866:1 1478:1 1479:0 1699:0 1700:1 2008:1 2009:0
pose prop:0 held 2274:0 2275:1 2584:1 2585:0 3049:0 3050:1 3053:1 3054:0 3122:0 3123:1 3134:1 3135:0 3728:0 3729:1 3843:1
pose prop:0 held 3844:0 3854:0 3855:1 3874:1 3875:0 4351:0 4352:1 4610:1 4611:0
check all 0 FZ$VoFZ+zClnWutKJIx*/m@!LjqzeOcfjK&grmoJ@jf$Tv&FxtGhCVK$+GbaRLQs!Ki@XIvgA*tjqM%Xp;K&TDtqzBWZNAlTiXFT.;Y.Y/SmjBF.CJpzuhwl
check all 40 ?NQqKzP.!FCNkHYH%/vbdP&mxXORowNfp/oQm@oLxAqHtmH&?&vWzmS*MZNS/KW@-Fa!ejumXVtm/ZMAwfM/KP*gqcaSlVLgJ@xdV*!pDeSdwJXSor@$ashF
check all 80 Yqm$aPQgdR?rSw&UAcx*Y*!%hK!+pPRrcxeJQv%ZQCWVmPWF*gyEBkzIWvKLlnAeNTZNLqFYPLMbB..Ooy*MEjKqblHVsJ$.hYBmAyLqhRZOKXr*mY+HwY.m
check all 120 J!.OhhJt/-YUbLlxZ?xg@dOH&IPMOlBX@hV&Dc?vYAuBI?NciARzrjStNI*tUavvYX/&Jec%VELyx@bK&uVQ%clM/vtGL&YCvfHMGiqwWG*YCf%CpamngdwQ
check all 160 kuJbnospTaZrIvIDSphOgbOGOzHrFXNVlSTAErhL/gyoPoeznwWk;kxDwHs/;KjP$Z!zyn&F&MQ.DD.GKSYmDilOQcarDvZ$uVvO+XM.j;nIDwvY/hKONVt.
check all 200 iY%hHBWD+bZ$ZOAVAdIh+CavYAqre$/*!aUNlcmxH.KC@&gNm&&k*guI&.YfFNxIlm$&ny/&okjttP&c**RuEydG-TVjSoa-Fh-ENP.Uyu@?Ck-?/BLQZ.rL
check all 240 aKwb.apupk-zvFlJUs-lMtFIvT@VfB@ERcLIG%I!oMYFDeVklmOH$.thx+FUmjteV@FUDpRhD.IHuRQq?RZlZbedDxwRn!Gb%j%$pduO/Ye$jgRyq-M/kMhe
check all 280 NuzAEy?miRN;xaJkMi-m*!$aALPQdYyH-F$O*Buk!xQpZz&n%JWCnYPuwhnX+ur&zdbL?cM.chCV+?pFhUwxWOxHXZmvI$YuJs-LIB!Seb&Riq+jgwgqTWZd
check all 320 L&LWLGkudD-bm+WiOLpGd%gUDU&WGCeJskXy+-.lDlF@VcYmS$uFhJiSv%%mklhSxwlAiVdo&rkl%iGtPReDSdk*!PrwU*E;.wYVgE?RpM.FP%%ernkRpxLx
check all 360 SPJvhKa+keq*twvD.DTIdadRNCAuYmx+p-H!wgXRWsPaCecFMjfjDEYC-PW;;.KvcSBDXgtAsyWTTV/jqS$wkBoo-N;xpl.UdnGsQ;?Opw%w@!mOo%z.SVuz
check all 400 -UFBZNNcoVCig/XU;buAzZ/I?*qoX%Rfv.hVIuufQs?tUu.Db*CCaGxykLGTr$INCgwrXZsiQKqxZVgz;tlDmOq.WQTysglCao-RUb!ZUhd/AKS%juGJ!VnE
check all 440 TBsCq;+VK+VermMwWEcWX$ovMuZcvxGTJhhuXVZTHPG+%fdHkh!HFG..H-WaGUvpxoYpjBHsaIrnZnHe$Ofp;.MB%fMHpACEMMoHAMNIdMtDbpIum/tZz-eF
check all 480 h%%Z$uYn?rQF/ia;$%dgJhpE@MW%.**/C!K%ejVv!ZodSgd*JJ+H.g&B%!@-CoqhRG*BNG&*Vb+SHAWChXtEchhiM@hf-?csvgE@wIZAqz.%FvQVrk%@CyTJ
check all 520 P./DIzrs+EIRouwbHgoIc+%BubFXxC!zPGSrLBoPrZqsFiIqEAqzw*u$KMUf&Hhw.TX&?+@!!GXvRxLzx*-!dcqX/k;Gw!vjHnXKswVTZrsPUS%dVwDJ@@tZ
check all 560 e-saEr$deja;Ery!sAos$oh.kOM!&%lyz/@vEQnt-Ii@G&TygX?Ax+OBpYrSGjW$Fv!C&B/Qp;RXYnKpo/VMaFtU$wvA/xLIUuJBrqBrRCJvdIFfz+wBy%Ea
check all 600 Dfgx.F%JSJD;QfQsOlBZGzZ*.jfqesOcfa/MpUysKixQ%g@TF&x!nZQhArlerUtprytHjXWYWYJIQDhY@qAMBVit%s?YvOVPl+kcVM.EjbZuLvtt&$&bN%!k
check all 640 wRzsvN+RGNw;/srerqT$Wzpujb@DJIZEq*eNYeLJQ@q?hzUg-h*UZlmOwLQdU$oEkIfGXEJIJWrfEnY?kg-HzmctSt$Lzjw%eJdS?GuGc?$swJI;DIsSCy%!
check all 680 qpA?ZixVctPYVUnxDH.hSr*VrlGKDgWNrK*YKE+bB%Nxr&*XhtKsIrQFdo@y%EqvL*tNGJQ;B&Q.TDcgNc%qFw/SGRCdFi%dmNXivqrKa@+bP.PiPDFSx$XD
check all 720 ;OoKMs;lujn&OmwEU.aCRmQcxKjqAtw?vHpXWKeiUumifjCAfIW&xAc&Q$uidBZkT$PvoUbJbfcD!ZYQkDyJBhwTZwKq@vT;$/AX@dv-kxJGhp$vQA+%V/fH
check all 760 Be+WdK?-;TOwh!;AdRs+@YIm@tmoIrHzmiZ?J+%SGsLyd!w$AIlC+aL%JYm%NH-zNz.%UVnWinW*iD&UGLzCNBgJwM!l*c.A$Eb%bzBfk&Ad.RkY!RQzg&em
check all 800 MrYfYa$oT%R!Fr%WX@rW;lgggzTY/*Zw/&pVVFzYqiigOzXISw*ExCoWhSpEMu%R*-GYVrE@$FkBO/*QShxcLey*vDo+Vb*QIuAk;wqEYR@ekDraNSaWqxg+
check all 840 unIY?ciztd+rudYEobrwqzO/bDxGDjiFPIxdjMVC%LtfAonJnB&.l&c?&m%%*LTn/?&NZyZrD/WrC$s&xebw%-VvnIF@WYFOIcuHDdNg;KyvfDIde!YMPolm
check all 880 DFt-npUSFLJkPijVL/.bRfqEqtir;TpWN-vXmif-@mirJQW/hUhOz*BjVNWQzfsDb$lwu;&Z$ZMTPFzOpa$xtxPpo@.zfZeuSGXvJ$YnZc+WszKf;v.C$HPf
check all 920 !UL;!!SPJbC$GcUYipVoK$rp/ATg*ISnKIaf?Sjf-Ui$$rKiVOJ/ka*lAIS$sXK-WZ-r$&MizRoBDUcWnpLY/U&!bNr-UcHjTdob@Jj@bdOjsrFQHU.rK?Jl
check all 960 nd&KKYTQOSbR/kMtC;HyuiVZESsq//vT.gK?d;xWm*kd;GOIE*zVSqCRMPgVG*WfQg/EPnIKcffvTWO$qB@LOMQ*J?ba.KjDwsTVKQt!%.tAaLYgckIxX&rN
check all 1000 dAex;XRuO*qUt+hVND&$-dui-GCEwCFTs.ltEhzEbivKF;wYoTTluvNEGQbdwc?H!j!R-D!eftCxXPr!qG@fykAzXbjMOl*OhuW&+bUVOSYilPZRKVWFlpS*
check all 1040 M@lP;cnQlYRwqUm$XOanBAb@PsuIat!jvVqspsWgTww+tSdOBW&eA.JusOF&RbevqJ-Ygmm!Mb.a!NR.o$cLKd.ZFjn*Lb*JuSuh;kcdnpQ+kcnPsnDtwZ*l
check all 1080 TdzqTVw/b!SNndMUS@XN&FD&bXxwgeRVZ+TlUoWC.Kuk?siaRihn*UFDQrZBiQiztJMP.tDEDO!KAEbaRODrJhMMrMlGFg-P/M%HvUYUjkc*FixrnwyFoR;&
check all 1120 rgtKpeGG-$G;sAaCM$nc@/uqbvSPeNW;vLIvNwki$LNGXpmBcAwnKp%%vuboHYvB%-*&+ga*dFDvJVhCROca/RKZ*+rBClG@bMl@;XOXB*!qknPpnm!W$CkH
check all 1160 nmmDxFbH&oYOF@e;&KwokdfslmujbjrdYTKv!u/sZBdFwj?WfQCp$rbhUgzeKpQY%cvzsW!/@Ml@XV&WcaCEGefnteStxoO!wtywGfqST-LqwPCl?VNRD!K$
check all 1200 dFG;QIi;b-BFzp.;S%K.dUtqjWgo/+aCGgsqljhbIdsgG*JKk%SWIG&+?%oMseDt+gwsXOKluaMcQv*-FNp?OEwcn/VqroaXOw$dpF.yW/AuQ.$nmAcKkMTv
check all 1240 peCCOlTkoJ;Waq&afogU*gm.fhQ*iPkWVtIzXMNKvT*sMyEB@HrvrKMOD$.&dHxMbOP.$Mhtn!JBfto;oRHtRvSMXOJlFMXjp!YdF.pD%Ro+pZBH*hUgS&q;
check all 1280 CjimA*iReAWH/WIl.+W;vAqCEfJbQF!hpcxcZ!ZiVeB%e/oljfEkY!C-jIwtNl!TolZ%g;PRyiZ?PbWHT/*@&soW/Aaj*&mV!+L;bdeopiBLdgbQaPdI%ubx
check all 1320 JiicPD@hTIPFuH?ikYITAPKUfYUKMN-.q/JHfvwJyaThKzneNcKl-.M*ilEF$ENPRYHNbtc*OoYlr!T?iOCHjTth-tr+$$fbCduvgVHwZi-dxtxYUcEp&+wZ
check all 1360 yIoHikeaOoGlp$GmOHfIjKWdeYBluEmXAR$o&Pg%FWkHZgBlC?J$@oOwWtdo+BNty;zzttn;S;Koqo-GrVfhrOEqu$vZyPGKDlGd&;WmVIwPev!@$FPrJE$l
check all 1400 nZcUg/CL-v!RD?XNOY!&%csN+R;+MeKkqRHS?/TqDBU%gc/nifhSOUwVifZRaIA+;xF+TqXg+/WmLuUCKE&RuJ@K.*FLCEPCfmmxJ+VT!Js&;Oa?+XSn/JVm
check all 1440 cf.rmCUo+FzczJ*dHG@h/KniZp-CUrxN$$Nx!FckyWNcEqLD.kvt-!YDV$Og-&MSjh-w&u!WJDKlNFYxqLKcWSiWKiqsOp%yIg%R.WQnLQH+A/GEazPztndc
check all 1480 t!$uU&JolPTGZOBFEuzm$nkUk+HrViFodN-zG?YtPkVTL$ECSUBkBZm$GGIjiWozO?B?WqmWfkmdDx?JvTQ%Xu+$kLJxk&WA!;+waj$;.$ILJb?sQqgMUk*q
check all 1520 MXgF.&+vZFR&oglL.BmPCRSOOqGYb@NBbsiCP/J$zPh&dvqIE?TWTJ.bQk-K%BQHWu;ExngyuHkyZ?!N-fW+RybHPcPjEVVEq/.myCEuPMIgyJihfNM-NA?h
check all 1560 IwFv?cVnJ*BWJPpKtE&LBZOuMEjBo@jdG+gN+NLieIsNt-*cWA.XXpYMKpDwt*vNHym%VE*RTWdqc+n/GMrP%k*GwgLAgg!eKC$rKyR-ylqdroI&kNkHQYun
check all 1600 vlHQy!y@?fPsEPUS!KYInjRufIkKf;hgDaka$NOHgD;&Ck$kMuZaCr/lQ..tA-%cnVlchUnwq*cp%-!abGhHr+D;+zoKQ+oLSRTLpfJ.*cvr*/J@YvuTFViD
check all 1640 gF%IVgjNoZJvl&Hml*POXvrvHiDGI$zMYAHe%;oN+dn*Wv$+iIlCRNZyWYkvLK$;nkvH-Xgzqz-grS+rTg+ZSvzZUg;bKM@emtQI*dgEKqQ$YV!iZO/Q.Vul
check all 1680 kw;XW%oSLq-EWeh*?I!ejOf!Aa&MW;FUSc!!j%GrjGSWlT.ZHWA%O%WCvs?k/x!xa.A/aOtJHHOCvP$f;SHWxuLw!!QvFSEeoPca!ezrz%pvLGXfDmCs%/Lk
check all 1720 v;PeM/obdBjdzII+cS-KD.IvIG./yAkoJKo*IqHAteRT&nfSBar.Vfa.FwJtGFRORxbNu?aKGbFg@rcBPr$c.lPjJWZhk@qgQebrBzkzdL;LeZ$v?XQQIicH
check all 1760 l./Ls?xfwWrXAg.qcgbgmWc%klC-bHQWabmvN%-vzSrRrh/+z.Ik$zKRFIi.E/IFHC$t?gRu&DyLzfe;@uwRt;llPdADGZuQ-ltpL$hdxzjrRdUr@jLsfcFn
check all 1800 XrIpQc@wfL%ZDjaDWTJYUpjVTQHlCMRVLSSa!$!eJ&ydbjtcxj*eKlq;NpYkM!$XMLa!%MHlpIVgz/NU+gRZOnc!q*Mwz;xpblvBF&JMMLjcXb.U+tA/W@ca
check all 1840 ibX/hH%ZChi;JrlFU?UKyWy$uyPqnznyKNFSRrdRZOyBeVHtVhQy&XnuCZ/lqB*WZPdY;GYbYChSFAdDvtDNrnAeCXOiHYJLnRZJPHE!X&.PU-Sp?Res&hWx
check all 1880 &an@BUyg/-YQA.wPsHMQemN;D!rXk%@Vx&EYGD@uLUSw!kXYGCsFppjo;TZN%lUwPPzlehC.qPJtB@*y$xAzh+GxOYMWFNnEjXmvP*Wy-ma.OZoZ$RBIayFx
check all 1920 !IwTq;H;pv&iqUf;DZdm$o-TUQqbq&nkCHcHWecb.J%iO;-HX+diWJ$d/$skeMFifgcourgXDSJfXWQEGLIDNz?@/$rWMY;YokP.OcNkhOk;E$hnZ!@YHprQ
check all 1960 lCjOjSmlLltFXZghnU!zvzL@pYickCsCXxB$vYF!AlPr+YWam@pPqgj-jTS+d$REG+We*mLDaWLmHHzSev;!-*.wx?.j/VO?-ZnchX!eo@fA/mLYzBhrQpd%
check all 2000 gN/q/*g&*NIR.mil!mScHQ;Azjp*mf*Y/pvp-mN/;INPUmj+oi/%t/swkFbcs-IcjSEPUz@bsICF&yKxJzdGd;%YSWu+H&ICDcs/H.tYsZrIIJclD-ieMGuA
check all 2040 Aij-D$;eH-X+ZZ!@PFi.GlJmTPh?WyJCsx;aZpt!wvvlWmGoZlOya?!yr-cekbNSb?KdUD!cHp%KiZC%ZbYMIoIHNUorpUHHy%Bz;MRU/lTba.fSqNGP;yGa
check all 2080 /r+vgQiUzY+&aKUZ%BywoltB.nAUFIxSNYnu/eHntxBjhTKTPy!PxHw.gZQ-DJKix$W!Ntv!UizDwAme@ZYOeayjsiuivSbIXDWrFoZdxOzm.gz-YkQ;%@c*
check all 2120 Ieeg%$eEMUb;gQgtuKAIlfIjGtvROBL$oJ+vmnc$Evp/S-KGgMo@tUyGW?PBlinl&FaDYKNq-AinweWXBvfzlSpeKrS-mriX?$H*fqIUGk;rtHsyFdOlYHXg
check all 2160 y$Obfk.GhBZWjPkPecmITO*GJg&@g+soV%%yAZ?aIexqLHkyKF.nfsS&?TvdicW.tu?pWvthkzptWYwwFVrcH-g!aytd$QJpKjPmp?/Av*+OaolcVnDzLCnX
check all 2200 J+&AFhM?m@LIfoEdas&yLyxFXSyeFPSltrN/UkwTZ-qUDT-HMRuxY/*ffgFH%;pC&OhBBFyD-@HM*nYzwTILXez?GN%LScQzqZoNkEUawUP?jEdS+gt*+?&x
check all 2240 tf/?KAk.AdMFNgyeiZYOLZUEWxned.tSjNyJAGPUSmY+!zjJS.ZHuwfM!qsi%nNV!nbX+vMMYqJT.RBm@*gVtWGypcWyq&uDsio*fhkta@/SpWQZugQr%Fz@
check all 2280 B!vyAtCv-b!n/yi&QZUjuORsC-nxdEEQDYPt%;.ATftJ.WbGpFPs+@rfuQozPaEQtbefo%IEKI$+DTcLf!mPnWGDIBXrsB$ka-M*gZAPeoTfWsTgNw*;ted$
check all 2320 bCATV!xZFBvvcZMc&eiheFeHUf&T*-odsNxOKKqGsYs@noIdWRjs&ft.VaaOfrp@oBdyvhIhgcou+mPVhyYbDsVCmtUj*d+uLn%WUTdOA;PjdjkaiCG%Lsir
check all 2360 JunQeutdZGhIQ&onV*ktOcZHbxL*HcW/dpXgg+tkKqdPabNMjNXVTqK*iOrTtPphQ&YAnb&wHvJ$kaXmfmKNVdEwfjat+dZ&GzGB+Vgf&!hbGoUXSsO/TA*n
check all 2400 kG$kbvvmWgoc?McjxRqP?hzRSaPRnqgf+uQM-;TaNxgdAhDZy$FfXwuP/iRs+ncGqpqVNORtX@HEyj%kBoU-NuVTk.gVo?nzRehIz/ncD&qfPHKNuBOo*g-t
check all 2440 !?uVrMoQEHpW.tFnapBVLy.MsRmDq*ZcD*Cc?AGTDScpJegX!;kW?ENsaDsbHYwBTMxDZLoUqIDiN%MGZRZPNqiREWND-FlRX$?Yqb-hgJC@zNnpp.zPehKm
check all 2480 Y$udozrgx%/v!qPUjcPmCk!.ib;sru+VE$xGMZ;.HDOUAeF..g!o!ReW-kK&dfobUFq%KC!;;q+VxlNc!xggIMGQpXuxqxu@zGd;wMGt@MJNiIgOzzXv/Fs?
check all 2520 B%ZSM&PuEz.t.$.A%OTlGtjnWSz!GT?tEvXbYdbdrI&!XiJpd$ggeq%HeC-mKxD$$zHj-IctwmjKKe?z.aDzKebCqxP!bv&tBNabMMwdrhAgFsvHL;QK+P+l
check all 2560 xyh?zo&YGmJo&aht$fzwqiwdUxXuAyDS-GPAPRn$o$d+cHGvFnaAfUdlUXinJLHiHbbELEH&DcgZxGRny+j/NwkQVYsVqn$AGZoqqgcYGU%a&Q*cefLcwGIY
check all 2600 $BZkGUQVVowiA*U+;jjkMKorFU%TXxN&QN+x-AOiKn@ThDNyhVyi-Lu$nWjCcxjcwZMchy@VvJxPfkLamdQPpOoAr+L$t!HY/kjx.&VDv-S;mFCVSTqrddDV
check all 2640 pKc$tJSuNn/jWq*XNO/es@aQk%lvRuL$N&PBFH;QRolea+KlzWZ$hkcv+YnsMNZo-Qb.AnniWxUrhVS%;IrXzPBopTU?.uZ;S!mHbufIoakCJ@EPKDCzq!nK
check all 2680 MhHaCfdIqTzmr!C+PKj?osMyGx*yqsUKXw;.nW;FwLGxeJb-NQHCExB+xJIqtVGg*tS*n?yviMn?&CVcUywpMJruWsTheFuSg%L@q**i@eZyxCYeXZ@HuDts
check all 2720 wtCco*WyQWoVRwWQ%ZwxkBpc*hj;cwyYe@Xu/OQKwG&hNWz?E;KXQvhXlDMJQ%iIdX!kY$GkUmBA$rPbxmq?UGJpxXHspWTKswpUTrtPev-aVr;wNIhn?Su+
check all 2760 S*-nO@@X&-$Q&wUh%Qjejok-GjbwfzYA-Mkhu%TuSVZjg?Sf*WlpJ*CBqyRJFCyE;Dcn@*GwAh@N+tpJohC;SxmXxUyoEP+IAG&dOXO%yJ$.yUbE&ISsjHiy
check all 2800 uToY!XNW+xeFlzeZTZXhSQQYEwxwyhYG@ngLzC-ReNjr$*Bj@ZbVfjrwzypY!w@E.WjN&Es%Dh*/BgAamTbwT@tT&/XIKytc-OuT-wfD%gV;N-Lcz!zsLgPN
check all 2840 NKN$W.SVOvhewRex/D;TFA%fpIAjuTtqXo%qBkS.GXBH&SS-lknled!TY+@wHdjwqDPtvQ*fkvBe*nPC!LQmtXv;PTEc%j-hJxqNuq@+QIjyO.v-ERoMVJO%
check all 2880 nY%iTss-apzJvTc?cyFaQ$D$omRfcGQJ-laaCTm+-NlFebt*WiOMKKT!kd*kva;H@P$QOhuanXOCLDzDBO$O@YdXYNvdRyh/iR%hkMpQbJ*OVPDz$UxFZrNt
check all 2920 /v*U$wfRyy.Q@veS@SsR*%MtsBjKUXsd?mzy%V$oYPS&zuQuV$EhdS@!iA&T!$JDClJg/F$b/NMpk.UD$+fIQ&;OcBfSRkkDE!YiiSxC/KOmABCmc@%QUi-Y
check all 2960 sJ+PnyI%rADPYjRZTZFAYKqwcOwUTjQE?XqF%OcWzf!ZV-BJs!yG/dble/-/YKNeyulGLE+ixYyDdaP?CwVo%ozKhOAnw&Q$!-LVa-c!eyMT-pATOWGp$*LU
check all 3000 U*S*O?ujmc&GGGZGLMTsyMwaiylVjTup.KnSgToi/m$OQQ$hgiT;P&L&BF!E+twd+FgfWPqVHoAD-avmGbM%T.HBqOrD+Wm/qb@mIPJ!c&Nx;CmxpqRHDQXW
check all 3040 dvS+FEW$bVIbVeQN$TcFouU-ZfncwhtiKd&ITFcCxvPhsfG!&oeKv&ZjP@pB%;kRDacnxEk$ryds%sNml-$vhcGCpTila+eb*aRCD@Gr$HHza%YYXiY$fnLi
check all 3080 JVaz/ghPrMHPH!Yp!nB-a/UgkW*&K/$dAV/s%g?cwAbZz*j.pK%&GMLQJHdclyawWYfcCdEIVw%ojhQXE/IgIAV?PnASrf%!bZ?m@xHYzWCRgAJxJ!UyRZQP
check all 3120 LE;gMjS-Dqtys$exan-$j.GgzEjCTDUqTwu?$.%SHrsWVBteyQ-wCORmagswvmEkyg%VWrr&rSEOjkMzphBj**xOcFfKnNN-AX&yvYrnS?+y/LwoKz@k.WNT
check all 3160 SDWteY@-UYe/DFTqIAV+gjQvbL!.pTwhk%OAKot./XKsHjYw/HeFC&;XNy&VB?vZuAGZr?Uhq$kJOzsHY?MpdWD*+yEqyvzJsuylOrOVb%wi+Rn@u;MyIEtn
check all 3200 r;z&bQWAaC%VdzBF+$df-yqrxeDF*AaVWwtcJgXNxPfBXcJlEhpKIJ%x/j.zwkEL/f$jrduTnHZEmRFSO/hPbU?FtIlYQ*O?;DvvBiW%rIKYWN?gu;Pag!HG
check all 3240 dSQXvxqW!gftbGHKIJt@BG+lklfPyvRkGluRMzEB;zl+v//Fg/xuHktJ*llpNsnJxO+TO+Nbfb&z.sj%@.BMObBcvI-XV;v+$!F;N;xt&;IYWlLhuHVVprz;
check all 3280 SuZnjdeN$&qg*i?mXNAmd?bjbj$T?Dojtm$tz&v$lfZeii@$urb@xHbbXjeUrxPzHYn+BtmeFeHsCcTkJBRgM*YH/FiXbHoHab/ymCChBRfypZwu@o;&Ei&f
check all 3320 $q%NGjm@kSgMdk.wppk.Lry%yxi@IKKFYTFFhjoERUynVbB$OJW@l+DbT@Bx/m%n.XDMJlrpjld;&iA!qdC/AV+*L?de$Sa$Pirx/GxYKHhRGnJOJHDccGA!
check all 3360 FMasGqm@zAl+JuDLM!g&ba%SyYD+xNRxw%wqJUaB+qwanlbJplkpBxubUGqWokDB-!qVXduzOaJxsZKrfs*W@XWo!Ogt;/WyNZxORSGqr;tOAqlpZgV&xCps
check all 3400 puzK@cX@.OhpjLzTrTFRtTA%k*dRBEzlwlTJ?*;HnWmN/QYv;L-YV;YHqoZbBb-gBzGganuV!CChIfbRash@?KucUO.hJ!kMovQlr&AgkzT;/V;Np-HwWWot
check all 3440 UeedJ.hgYXsmZLuSIdr%SxcShh?i&bX-os-SnDrV;g.w*S?X!FnobJL-O?dU$j+OW;n/zCj/gwpeCJ.sgsPxOVxjfeII?fLqabfiuSybvv&I.OUc$PkmbooC
check all 3480 QhsWU@z$Uolaf*CscmzHiy@S-MHGF?SXnDx%j+ij?jJtiLuQC+%&E@t-fZhvSHh$BsistzZmWEhybkG*W@yDRlKxAvbQIUODloHareMjhtsX.D/dHE.Y-/Nt
check all 3520 FMR%To?Jk!DrX-sU-cd+wwn;skKgR$+Jb!RbY%@fE*JiOtbj/KVrmV*Kd$ygN@;w;sdyQI!kXc?ABHO$qvTC-FAIX?!KCJ+ZGGj/OCIMVjzyWy@eOgt;BCqK
check all 3560 HlyZJTnPblRkIPao+@bFIcTxMvypKuJCteBTpV$yRikfnZP/TrSL$dc-f!L%zIgrki%jcOW;MOfdfVAGk-MILvCdo+TVwiZ*$m.!gLVczysnbea@z+lYjqsC
check all 3600 hCRH-kKJ/foe-bpUs&.bhYtm;*A++mwhB;/GuCTgsgUMj*xUXhHPhCrjnEYwVn$vBsxhm/nXSQijgrX;yccIOaBx*$l&nyeo+Lvm@Rl*txU!q;Ryt/ivOo!?
check all 3640 eS?bb/!;cV!XwmCxlPt-%ebxB?BiAv/W&iu+lEa%ENo;ZXkC%q/IUgoAf$IR?HCIzETS;S*$p;mdUhiK+KaAEwDypHZjaDs*LFVdBXYex@i%gvW@OEe%*?dE
check all 3680 NteFWNeSuj??dOZZL!ktOd+x/MkBS;$O+?P@ib&?IfQiMoKJBKo&Fikex+lyumDLxyM&Cm%D!DeQghj/?AY!$hYmG.tEojS.uy.VSo+&pNi-*dCI$L!vokay
check all 3720 t$zK@*oBbchVnZXaIUhhgYSLDyF!J.miELzDz/T?kq;MtDdVSxjBylFPPxRKvX?CBSfiX?jvaYpolrXUGs*JySPN%wO;nrDNjZEbqy.tQ?vGPYcWBDux!sAr
check all 3760 yhb+zGDbxQ.T/KJXhsEFVX*eZo?@CZEoro/xp?xDcHUmZS&yp$/j?JMp*p%VlcnhJKRpAuDTA%pomBUY;?nP&SsrYLnqLng+tdLKCP&y!LjpH@-/mFdTVZVb
check all 3800 SM!XgsQqveAij-D?ShUXfiaaSxknrCH+Fpyv;BqYRE$yORYtm-Ah$;-VQqGfqQzk/+/uYzwNIjd-E!druwBbHvorfQ*WGVNWBP&yRbtI*VdQU@jWx?y;eIgm
check all 3840 l!e@MwMhtQZwLvDjL;JVfkTJP$SsN-uJt/xD&YeapGGgWV-oS@dtdUzEDsYWmFO$VLwIDgde@vd+jrKLz;oTkaaHojIg/koHj*YeSa@BL$RYPP-ZI!qJE!Jf
check all 3880 /l+El%T;&waLfG$ym?WmOUMM.aDgtZWxMtzDj!H!Y!;DeNGVtsiy*+c*OotsBOnUt+kfag-$VgHaakM/XkKm-v;?vQrZbOkrsaA-c/!dblocY*BjqbOnNdiR
check all 3920 ljcFRvBDHEoGOpMPde;+B%KZ*rExPfjx!xgX%elerfGaNd?jLFZ?uYeKaDUcJ+wZIpdJGhHQCgo&Fmt&fS@ODKiTZMYx$FqVH&*iDfwF*h@jM;QgED/zB.&I
check all 3960 ?qq*/qbPsruYJkE*xxGV/fKvNe?l+sChirg+uUPirFShEIJPens$IjSFdrPQG%TCoQ%.U??q+JD?JB/lkG.PQ+nRfwtg!UzQxU$LMV-Ea@r?dxlpBdGmQjNJ
check all 4000 KN!%;KarxDR&+xnn&bBnjK@vKH?pdkAytduQsS*WyP*nVHAbhksSGAP$@Hi/O&CrX;xHolyvjv+sqSaXEVA@XATlzEJ$BFlkZR/QGTuYnzLLvMjsKOskBMpt
check all 4040 jC!ATQeDuEPPx?!j*BOfq&eYLDQjENdJtQajrcDKTaXltDg+YmXQ?!TOA/&sGmsLMkTGbQj%P?nESQBLlwWx$%Z?MSHA@+lEyNGBjxM-t*+GNDlrWBO/RIOp
check all 4080 *dX&%Ht&dUer-SLZThMhkhRb?gYuulbcLNQNODlJHkAZSlEDZZ?!EbCDo@@j?aW*;qbij.k@WmfcdvfbpXhJ+KeLblvv&fHXLCjJGrM/kYfayDCBl%$zIywH
check all 4120 t&fe!ZH+rurKpIFast$OGwrzF.p$wRrnYkflaYyiorzml$neYk@yO$!XXhj$Z*iJGcnMcmc+Ztf@eql!?/kwqAyyIgCviFVacklKZbgCiWu@%Bpguf;zeGFJ
check all 4160 W??Eh.OkHoUPnGoXlCZ%qZ-KEg?x@QL?I?!IN/tm.@sAN/LL!Vt+vDl-HKhGXiapiw+NPaup@vsTw@c!lfZ.LOK&OcOTe@WAxusUf&VkWfLHKeEKt+*RCAZq
check all 4200 N*YGACMuc+HLEcJTrXwbQCZW.ODuJUd*Xm?rDhGPkyORSZCc*Swkgpm+bqfyDdDC&dgh$uL*cbIDfYFWNbi;-mGu&!H$eaPlUmT;-pJbGF.npSxuVkIuX;Ue
check all 4240 FVxAM@dZiy%h!cCa-HZWjiueoMqKlPuarmxwRVIyarnbgqpWWqIezehpm&O+H.YliaD;QVe+jRI?+SETtVjvPJZkzjSbyzvgcV$VUdmW&?FXCX-wa+/;Z.Da
check all 4280 OK&&UTYDZ$;RkeglO/pe%Dvk.dV?qWswyzKDjWJokgXbBW!kYlQz+KOoPszdNYySOeycLn@-gPWlE.OEfV%@aKrM;UOO%fGVGuntuOmbo%d-L.KMAX.bV$mW
check all 4320 mxgEV$md%Cy%zZg+mI$ddGq+pFIlxnl+PnfPFFgJPtiqst-pl+U.Z!E?&LkmSNCahczcFMatIxicNyDiL@udBaJ.VMiM/eJYjiYdADG-t?MS;%nzGDaii&;g
check all 4360 d!MZyqzKCzLXXjJ@xMdMqKWAIZd.kn+/+q;REyjBuCFPUmiUnWsQiyddpWFigORcK*w?ywe/.%%AjocuBqtnjbuWRq+?;o%WJsurVQhAlGhS/kWqg;bE.apa
check all 4400 SEbbb!f%$syFExKe.qpv.CpGSnOciXHu$-R?r$%DnOg?jmEs@WpJ$!Rlf;qSiE.Y.UapoMjO$PN+/ebXOq*cAAQkNgy.Jo&FcrROwd&zkA-jqqQbcYS+fTLr
check all 4440 .f;HM?lf-&jaGn;bYphQoSyunvBnt?jJkTjkoymLZUnWrVkf;K;*J-/./hJyqZcfy!P*?eHWtuyvogH$qFoHPuCrOW-aoBIhJTM@rpVix+GQ%tgHEIiNPJua
check all 4480 Q@LzqQC.XnYq%TOnkeWRxC;C!KgYuU*TiDfP!qSdDRqr.VLo%gNj*cc@uMIsKCiT%SnlMwSkWptQ-Fy?nk?kh$;zcVC-Id;SedQfPDENM&J*LLk.T+Qznu&C
check all 4520 nFIBNkjQv@!*NU.-uGnDdeHLECjgbArF!EcYZIb!KgluS/z*;RxA*;QwX%OSx$V*Lm%GIJo++eu.yQaUSIxQJuLejFBAlkzkMV*oZXZ+USQqUCc?v%z?Lo$$
check all 4560 B-OYLUhoxywz!DOLLeY?EigatJVJB/p+rQiXK!LH$DVXtAaVSjbgbyxbqSm+!fvTJfUxI-HrNSZUH*dw+QIUH%Bo!-cQvWUBrcCi?NNEFQIWIbL%LUWkAR/t
check all 4600 XqutxJMhmoXcwxey@LZ@EeAHjVpmAT-@OSZLbQz*tfyMNTQrUWySKhWBjhtC+%;.qwa$-/EcJNExl@jBf.KqjRb*.bfwL;zYqUa%?ZwIyUL--NRA---elh$J
check all 4640 aGERDTst-/yRZOX&slMlnuwTGO@Z*Ct?$lABnEhYrAUw&ZAT*;$qNuUBNYupgrUUOgn*-uRBotzem*-X;ZiFPbPjZlO.nToozW+pMgC*ZEwxVI@An%iKPd&!
check all 4680 fh.gw&L/km-IvFlxH-Gu@sJ$uiFTZZKSgNY?+GX?qt&QjSMq+;YaifVV+Ep@UExqr&AIlq/fEYENfHzioIU!fDHYySXmFCEWtAmrP!dROwehL/DNdQhuRhQP
check all 4720 hPFUo+Gt/hHhzuvuBOEt?w%UPqY**%W/tzOKyhtC.zdIAydYZH@.mLeNfNYNTm@-hHybVL;dC%DjeCV$klxkHLlelk;W?rsLJlo-%zN@Ni;-aJCbQpJOE-hL
check all 4760 !yZkxlxoGFibhVf.Tyv!orGaCZ&+iowMbbSZl%fA-XLAwW;rdOMPQmqkq&ZjN*Uz-;!YbY!.mIxFgUfBExHo&;EfcCwjXy+bN!RoalCgt@eDope*vFB!/uqd
check all 4800 ;Oz@oJeJxbATORoacPusqAHOuxTOhHSIe.ebXL&Va.IbRRhyW.d!bgWYdC$fU*u&D/Kf%VDIz%TNFXa;n-wBPl&ZijPj*INJy;*iILpijy&ezJjfiNJZFpG%
check all 4840 On%P.DZOHMIU!PuWTAsw.WUCZNlq.qpdUyZjZsEqYqiMnqkunFTIU/SZOTlG&QM/-TQaCs?o!a+X@jZ/!f%d*xlMaXAs!g%B%QKGURPLkN*!usbfbtkX@R@v
check all 4880 coEboCwDYvvSgq/lE*F.x@N*iwrt-.CrABezOOvq;/I&Bs/L?;AOjewbIDZGP!dDoZ%%DaFqsZ;.pL*gX$Xu%BAzapSbGAxtTHnNSSUnVbLOfn-*.W+;q?LU
check all 4920 RSd$Jt!-qF$z?mCbOBU-sRUIh-mS$PNYxJTISFkjuqQDq*MDXIGPIs-U?%vW+C*nSGgI;@HDIjLitL/KBtFnena+pfCvHIrx;P.*XDLQepPKGCyehRoHsmV@
check all 4960 q?s+G+%OPiySbh@NywAMgNrv?JufoUzE.u!JP/t$XMkXfons/wNrwqQuR$KPOqOVSSkscXfYCtdpF?wDx%o$W*;MZiuSSgCHRJh;%zrJdHoLfAOJQucbWP@f
check all 5000 &@T
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;IgF3K3/4t3*3&4V3&g3AG2J.8m6p1I2/3v1-%4s4n5H6A12PD4H3T2V2b1W8n7ln1z;1g1r1A1y1p1!J?GjVcK@c?CVidwSFB;o!-z&;ldUR?&cWiy40i
check input 510 p68A9mp7?37D11u?3GQ2u2h2D1;O3A2KV3s3R7E3B3H3s2C17h10p6$4@A1Y3A2W1r2T1?1X1W13X8?1u1gT1K3i2+2F4A4s6c12wU5k3J2;2J1;4Yx3yxs-
check input 1007 /7i178OB5OY66B9OY94/77r@158N7X1i2Z3J2U3M3n5;21t1R3$2I2w1k1C9k1l2HlCY11Q12g193WU74diUp.HZN;-*TYhAiDaH%JiA1.SyVNFn.aR@FQx;
check input 2037 OWti1jo-mBhjFwIgAR%CMSAL&BuAHD-+kNCGUfWNbVRpFHaelkugx%.yObS.KpmLnUmOmomUvIHuVIBOf$ATND/@mBzvi%gC.-Y$w;c$;AReDrTZ.pEYe?WO
check input 2157 ry.LypyDlZGy/kwmhW$Veg%EPkcSYBLfN;gEOYhu$/ibCP@gPRA;W%!%@H%asl.qxBZ!r;%l1J2QP3hx2Ks3n2M1y2m1s1Q1yi+Q3l4m1im$N116?7$we&oP
check input 2409 Myqk+rG-Le$RKc@*st*qu-zknb/cFGysCv-?D/GhsN!iIpQz@tIJrj&-P!VZM*qrk$*PnRFyoL$TCEBaJYc!o&hS+RKrO.wsAUzZaCdSgdYC?+bOU!mlPr1;
check input 2529 KoyhxNf1XVgO&EOq;aK.srPm!SyXfrN+?HCrkX@yKdJqJp?IQ%;an;!KhKXtG-1sh&VUIUH*aqLAiIuPr?Tns118nx73.Y154N7X1i2Z3J2U3M3n5;18t4R3$
check input 3028 I2w1k1C9k1l2HlCszTYNV?I%O@KcvmJ-ezDP+AT!1cF.$oS;1xvkG;vnBisXSqvpgD;.Ftod1s;$XeQO*1t$UcljyWuskMtwmwrf$hzmpAeviA&?Jft;?%Ox
check input 3158 c&tgmxAI-F/@$%ADT%yJxhEy*fxF&zXcspkswud-Q+fzv-$yj1FkWq/?gUK&jPz%SzqpXEDS@p&qwFNVrSGdEq&iMFfnLyb%cYjDCjxhzQc;rI*ngE%Dkf;A
check input 3278 a?VwPjkDNKJyFldm?a@CS+R.$JiWyRtLWtmnK*@vP1G-67P9G-83!%121vq2L4D1n1p1N1S2Mt2j2L1T4C7X7k7wZ5V3tS2h2l2h4@4P2b1Mn1H1!1Xu+S1z
check input 3715 u2+1W1Q2M2BNBs108AP;I;BnVthVZzfbhq&lStnayotJNMxudV;XNRLKu&ARe;Hh1kPpR!Kn&/1CwCg+GXrEjXucZz*K1$hdLFXdAJ@JteJVxKf+wABJ&veE
check input 3943 $fgR*QgGoeP.BiKT@iuRMDoTWJzLtuy?.TyzsohRYFqw;&!aesRjW&+MdmIMnA$qo-F@Mkm+v@!odIbuTRnRIWD?MEKILeQHrE;RiAf;D/y*&-TWLvZvOjmx
check input 4063 L%pBUP.Z1L;xTwe*p/b*ztaL?Spygadk?xUMxjfuF$rNWCu*@.bpmL$s-HzGwePE?ftmB!gDLk*rYf;RVxtDKipyp?Gl;xseBjMyeAdj1FCNmZhyRPm!JfLf
check input 4183 !gmTvqOUm?1N7K11yT16l3P10m1q4W5?3B3b2w2;1k1$1@SJ1vJ1CQU1$ANm+Ao*L3*1n15V10F1l1H1A1x2*1@L2yt1+zx71ZvFAhpFuNyqydtjOdhDuhHd
check input 4449 CRpQUa-YVmKYGlpntRh/?x-bOaJNjgSIkidFA?bDnRmz;!ofjtsu/w+tFm*cN&SC$hfQYIB!.VgPAb+Eevnv+U83n@rcAjTCfv%NXNoRo*GOLZS+.KovzdaX
check input 4650 TU?PwXwNOFxQig!YIwnrwUpE-!CYcF$!Ql*?n$IC-M*x$CSkulEzA@qXQo/Jt$ThQW@dD?/ypkX!xvTIm;oR!pbfhj%@uRswjCzCt1*nemNPOpzIZopYMTV1$
check input 4771 &sXVNP1LQnf.WYneS%DhZxJhU%iMWd!iEojxPvfuyQz@1SF@pu.QdHRpb161z
check rider 0 j%nTKuFUP.KFJIEpgterGTkzjPzlJmuLyvKAVz1WySnYtjz%E/fjH*rnfqCuvXT$SJ$xLh.Xml.N.ONR%l/&*xqWGPtZ&olw!S$x-K*-;$!b;iW.MKW&LnKY
check rider 120 PhkWBhgpjkdZY.&HNeYW.RLrQrhk;Svp.V+Tyd+L&wO&vhbJGKIfnC?AzQ&YNlwoc;?jf%IisEHYPTG+aiUN*CB1W$OoCInHroDHc.DrMYSaphq/JkwyP$aT
check rider 240 RBdlRkNbMdqzNy$BnwDGyNb%Rq.k;UND$?oRV*I-QOS/H*T+Y1&nbtOam+jfZhkYde$+;UWxiw/sdOF.G?bZmYW.yJUSOVbV@B/vo*w?;A/t!HmJ/mDiP.Du
check rider 360 iJEwv@FL@h/u/$HLETQRsYmSQ;eFkJsX/xgcUQKIPSeRv*S/BjAs$?BZbwAHpGWHuMZ;BnwfrBo$d.+ga&ydt/sxIvW!QzaK*QI+DsY/@!uRwazwj$@DU!.I
check rider 480 vl.QFkEOt+anVvmPB+V1UiY1AF@y;qjp-Flhd&o-keyIBZP;&InJ!gi/uOXcdBFAQi1RlZPLp+m+CVcwpWcYGlDq*;z%/ylJHj;1vhJx.m/1OMack$zFx&bg
check rider 600 dD1W@BuMb*IsokyIrNPU$!QdjdZexHfV/D1*w.F!VP@!@CWAlejabAxTp/mMwitVI-D;$q@;Qie.vU?bQ*kY*+;GYX&?xCmhDN@bmAs!xN?&be+MtuAH*-&F
check rider 720 Qlm!Oy&HkwTYmAyBZFmqG.rpu.K1lQR$VFAI1fpOGQ*n1BeLXjLMKeVhkg+vMg@m+kQkgPk$t$oC-SZFguYFnZmdgcjGfPWekTX@QiRTtAM-%!kKzeMm*V!y
check rider 840 MPk;MH;ivzQqxWJOqXCUSPVbl!iTyRsG?dCf@hNTfPlQYuv%bVohCkSrlAWVLI&OMq@izhv.%RSzEPugnc&ydK*qo;sR%FT%XxV.uoC1;s+hnfWLub+eXKGK
check rider 960 .yWHL1*V-vtRzfD;ZwNBtrWX$&xsUSiWUZGU&vRo*%gsAMivP!1eQsYQqu&e%@zbTLY+MSXbzoqNdTQLs/dYd!;mCgUzWue%hCtyQv+BG$pbQrGQTIkCHFKc
check rider 1080 KQIfGa?rXxXR@JgTx-cxUJCl!irzWI+/AY@/@kWulRX1?.pwctKhfSXz&1hVwkDjFsPGASQCXE%MlIe@dTjwQAGFWjOltk?dO@wPMR+*UYFkiPkgX!kp@Dp-
check rider 1200 UXnQr;g%qTDHyBWUO;U+q@BQiZisD/yHQGKLw-n.zUryVftpiAB&GyIDYVzwzVjlGMrJbRJEDmoFhsT!AmMtlFku/wpcG*TqvRGz%&KtE&?rc;aqjm@nPK!U
check rider 1320 tLbS*RoFRtvsiFKf?tISTUXjlpcxcWTQ/q&as$etqlentFUswqrU!yMUcYFBImeON!oEVqNHB1MoM!-Q!/xixQURjl%mU&dHP*ob/SmOHi+qTRFMHd-!+Rjm
check rider 1440 dcOD-xCkF%bT+lV!E-*nkA1JbrtV1jH.RDYDS/pjGX*q/a;AqOlj&Phm!?kuAnghtZ&HVrEDWV?gJYaZqvZobzb1ntxf&PkQRNptrKtq?C?hazrdm&iYGwcX
check rider 1560 tPYCAyiRG!E-AdIHQt-pTkdalMLYzRXE1ewtGLJ&yaX.jEVOlGFz.kcmDmNkUs;cl$nNzTQHDTuOtVEHRyqxAhOSofMdivGtqnTRoJBdxuAjs?;UlU?ItT$W
check rider 1680 uRtudpfyTKRGxbt$LQl.xAYC!jr!hB;iTm?IZt?ZlRT-;DucO@ogcvn&tCpvtROVr.xpE!WXPk-CV/E@fU+lfT1mAc*BWOG+shLUVFNM?&?G$inUotEBaS?i
check rider 1800 JjzfAWZXuoHDFSx/cX+YqhJGxsgYgdlERTHYlG@n&A/-@!kgwDhiC/+;yzB;NxnOGNJk!1LMIgX-DZWXGu;%p-E%oNS@AIY+MTZLhp-dbtIFRq.?iAjo%E*e
check rider 1920 m@SNlRIG%JmMbHZBNQMDXIb*h*syolw;I1PO$%;g%.N1MsB-FU%H2vtoFDO@GhvSWzGi?YgrduDSl+ZJLnJz.$iepEK/W;+-;tjPTBXzEsZKRKEptnvPqueJ
check rider 2041 C?UmYwdhmybsDzpo?Ycufpe?MHDN/fBJ?kpuh+-Is?jBGZCWV1JWySNebRpGL*s/@dRwgD.BfqKriFcjZDaYUFqjUEfGUrGiyBtpg!$Aybz/&h!ygu@S-.gP
check rider 2161 SInJY.z;+j*+/P!1gTSz1c!IZXnGyjROpcD!Rv/bpQ&e1OAr;D@dBx*K/uxRbMo?x-GJdqfiISZp1CFjZmOSxMb/;IgZnidqz.fj%GuM$bSUC!aUe*H;ojXB
check rider 2281 ZLM*EextpJR@h%DzZMbhvRC/Wv!MyDLX!H+tWQeBG+PEmNtk1PiGpPTGgKU@mZV&bhnhbreQytiUpRN&uJ1wGjrZhBrP@1sTy.dvwKdIB1AZgtU@&-L*psnv
check rider 2401 dZF?grx$-xTz/T+M*fYPlA!-n;VC&wK&TW;FOlzGAxHtQvx$TMvEWicgDJYAMAvQUkj/no;vV;&e@l!cOI&QRHOY+&Xgb/tkueBuP$HMGZSlPx;mKr.vjD.M
check rider 2521 vNcuaXW!g$U*iE/ztiXo-.F;BpHFOTW+UuZFGObUZ*yhbpsTW@ZxrqtU@AR%z$G.j+IcvU!MnXuqFhDUf&qOyh%SkHEUnyBjHPdeWmT*wLgdwv/ckDxQwE-B
check rider 2641 cgwqdtXdsQ&wrlIaDwMkZQ%;G;JgUcHGT*luJTBU/s.kthcJV*kXeqHKcqVGZnrMru$y$;p/n1uvB%z/;jPNK%etxi.SFek@gDL;sSsrLCktod*?uH1mRcLs
check rider 2761 f@VZAi!LVgsWJSZNdchzTh1Yg&MpNzNB@JyN+YpqClrFkjLcob%ao/nuTi+a/TuZIzVp.PzXPjNdiCOomAZQIsDa+RWmI?KB!RzEkrMEfCRdQgmy-Lw$hCVb
check rider 2881 ;!qASMZzQzhP.dNQd%d?x;%.rScbYx/KAhvK/a@ToVXrL-SC!sn%rFN+r.UR-$aFOwSzFSzL+V$HTh.mhILJixDre&Zji?hiZgnkYO%.dM$?fpqVUK1@g%zv
check rider 3001 HzFOQDG1fhY%TZ+XBQ*E?1amMJiDyuQYzSGP-fwduECqUaCenZhPxk;+?ahg/qXUSDk-JqMH?mhYRnlwAufmdQHU!Vr1eVuhvanMh;Wqv-@dZElk?CSIB1AB
check rider 3121 Sb-xAHe&.&.s-pQkWVomFPR$/EBGvJXyG/DS*?.jTc-x;/txRuhZfwcWx&pE;kquO/ubYgIOqpqJky!SQDLC!n+?FcNRy+SzdjlR;jRM.*W?fs*Fn-!R;rYA
check rider 3241 XFC%+H$z&ILCDTunHxH.JSwgv.bDFHsgtcei*jsblMdT!./K@m$.CcSbME*O?xTh@qZNOlcGYcHSPHQLE.h@RHIF/AiEQdadZG&poZ!/Q-wxI&FRNrX;nANM
check rider 3361 x-fK+BwlOcMVo;MmaBjYea%ca@N!cI1wjOpxwJ-vOqboMfWpUygv$n!$wAuE?C.foGDwcu-LbYO@lrpkdoepKEAZc@Mr!w1$Nlp%?1!rI&Mhq*sH+DLb/FrQ
check rider 3481 %.ZauhBzmbUpr/.ovnaDkcjOu.%IYcAm?OHq-KktSzkhIMASiuJ*TXJa1AJjdSc@fRw.OcesvaA?c*!gBX$q+tnIxPq$GgMA/SPcy?ePNO*O;a%$sh+C$AKj
check rider 3601 !wpeNv!qeiXuhSi1.KuA;WTx;ZhywQhzUPvrczP@fyQ/$1tDVlo.lfOg&uon./FVIw&Ba@gSv?F;B/!lLvTVCFqeRLcrXSZSTny-&M;@G@BuQBPZkWr;f$y*
check rider 3721 YmYkCagKeZAW?fyqnsrKHxm&dIjXD*GCReVgU;-e*v1ksY@mah*sAP+EvtQKq$V+/an;-qORKtGRAXksdXjRQ?anAkziYOR@.GJkJdLuerUW;Dp*r-K%aB.u
check rider 3841 xyxdLZCiYJTM1!N?F1&L*wSgnNy%WdyBG@KNt?SK.hkvrKyq?bF@JBwkVITqC*aK@ksyh*qiTgLxN-LBXWHfAm%JOCavnVvC%mlMeuZmnUvdgkWAFgFqQCQq
check rider 3961 KvyX!rYx?-PTF@z&stSkPnBqF@Zhu&V.GTIb&$so?QbmCwS-1cYspHiahsjEYnlEDO-ImxY;-hp;w+;vE?1/qFU&PV!asczZJY1/e-AZdVrOKD@bMfv1OMY;
check rider 4081 Me.1&nV*Zd%eL/QGjcz/&@NPsnVjNw;+l-riX/VSjTGtHlxvcs%NRegXP/PRryFAlthJGaUY-zrbf*QghXmqoDpFZYeatAdEWxvJwbkWHhqnJwu?cYhW;Q*A
check rider 4201 wTeT@jVm/pKYjmqNzlROoXD&fQtfr/BvzfcWeE1r.bE*lnCsyuaMDHB-kRxgAUBybaXfP-dqW?geCWqDk1MiY?@;?QV-fMDLA-ohmpZANlh;w-OZDsgdQvrp
check rider 4321 E;pR-jIeRqhH+axpHpdr!+.Ngm*?ZJ$uMK%$hebAI+nOBk@IZi*kna?Bw/SOXvPGaGstO-LxS&uMnOp/$%w$@knL@DuG*wpieGHGZqGt.OSN&ShxdIyX/eBp
check rider 4441 Ij1Sw.qNExoC/owdU-.OemWA?fKxejdSz%LA-*vGOgKC&$vgW&/v+%iBiyzqYRtPEA$WIHJdFBR/mrq@qCInbft@VjAl;USnNwAEpoz/ao-ARqlVqQAdKDmf
check rider 4561 vE-HQ!Pyfjp?LTsq+xc&+/z@MDlz/KpmX/U*tamxPlrp*lFOWk$@U;%@idjdBq.ORUIzM?1wDy-yd.bvO.M;wgBW+YUDBdVRsR%mJpcixqVIRT;CldoRTNua
check rider 4681 JRboO/*fXxLjr;+aEDxBfGC@ZfbqHXU$Jc;dANnd;SIdMYSoKwxCklyjvwdRq*xHuf*HFEBaIVRXCbivmv1GXlNG$ARCb-ojf?u%xWLg$PH?inMF*v1CtNfI
check rider 4801 SGvS/yM?vGoGCLMNDsvdBd@-j&eBAaLIjVMzxZBO!b*m!Bpjwasv!ORLhqx!p$pGXwqLPw-!rjLiV$Mlv?lS-m+?WYgbPTb@fSiQFhred$QMZ-hiUMk?+&*H
check rider 4921 iwQNjeLfBsC/hl%Nq.l*&Ua$eZY$D$K?GsKni%rvrmZrQ@alkT*FbpaRLeraQ-NLi%pGLqWuJZSLkvj;
check timing 0 bukX?Xa/H!HgbH68qN/m*fN/JZ*j/69Dj!YhqjDPnWmb70LwDBxgOt$ngNd23&XQbJFrm+HgtXkj*U@IBwsEz+y-sjJWcXLM@UNnyE?Nl2-btr$@x?hd1.@13v
check timing 356 -Rrq1fzxIedLiVp@T;.BaI?c.d*wWbD*SjtD-OtPTqsDg%hujS/MADiKo%H+TcEwQa1HhV/hnqJPf%@rJMyvGCJlMLJBQeq42UrEDdFvn+yr?I73@+lnAk1A
check timing 587 n*IQi/%jCvT&iO%rHE;F*$jMJFE$CcqCzTfYi?/dG1VSAs+aD/?vJ8x.BqZnRwsN.c@LqSt102p@-+RVj1UIEqK73F.JhZf?K*yMD/2V!x1Z.jw+-$ZoJE$+
check timing 885 msdctz$q%KjVxAkLx@NUhJR?W.UwNa?cN/bx@N1lu@Z*wgWFkWkSZUxz$okeBlkAEDtGPod$JFy+d%no;a;JLH;P*J-%1/sc@oM+CPZjBHcjmx1kfK&W%?UN
check timing 1005 .N?146dXz?tVKJ&VELb.qt&UKGrFV;L1mYxnIAt@NvhL*!pA5+PnHAjy-noL&qgBUHKoQ&KhDUv1Uk&!yUyUtBOL&WRbtR+$zMdkUyG/PQkXcakD*uMWLIa8o
check timing 1280 dmHvOG/uDfMRqfa!?Z$WGzVv%GN.WdjbZRDduGztgPzkei!kacUeLH%yBvmdEY;hybWy;QvV%O&O;u.gk/H-&?f;flGZ?Xy78keMa?CsxmKeL14br-hrNKOp
check timing 1488 wUfp+qmiBYLJCPhmLOqESw%rI;iT*ldq!PMPcJhXe/ZV$hOHb*@k;B/VQvFCX/.-zP!-si/RUhTKsk1o-IyLbDWQI$hC%j?vOy.KFeRV$wL-rCzlzuWZd@qo
check timing 1608 PeYNYZk1Y@h66w&cLVa*xuv./;5kPh%Vmvq*Yhijvc*ORZAUSrm@hAbuLNLab+ng28Rm-yfG1.;gReS62FbaicDSvDu&f@66ugvmOjOKVCMOc@qc.qM!nv/t
check timing 1946 U1YfmjJWRGEPhJU/jcn$FpN&h$@tm$y;+CcxAvDa;?SMAIYOL+E-NcehWfojsvOB.YkuL!CR?12Iqu%eIvPd+q!j1pa/haSuqyqdgPQKC?EC.xQ.ZRsqlICu
check timing 2076 MmLUoqnhrDG$IEOLv;JYsosCdxOnVfB+vs*/FuG@kZdAc*FCTjlu&NEDsKuTD&VM/&a;o!nGKknT/KWiO!&6B1.ewhbIslkYMsl&olZL;c?EbritBP9@r?Ks
check timing 2209 OuiwaAQO@Xl-+yxCsFkxukWs&mCEha%24JmHdF!kb&wZmFV?XMg1/znVO?yoe-yX!1y*&dFv;bftq%*QfLc1DVNTxHfzARfhkZhTFfM1O-?Icg%C%tRrI!vZ
check timing 2351 jUeoTnctFej%.F&gURaJ&KjpCJv@jwAiKpV*+uPAp/B@190bJp+nmXELpxZIB68i@d.iPvlmlses52GMVfzPWlvo/Uu&Z*qQITkHWdDOE/Y$gPm-TYWOCe$z
check timing 2774 Sd%ruw+hU&;cK/1C*Pfdoz+-rkCagxGEDfnS;Zaz1/tqt15bT$lmdJkxV$;*XsJoZkgcWRys-dTE?Gl-B-dU-!BNjpgFhRWsTrxuM.LDOXoVS$pN$zOr-qI.
check timing 2907 qtxh+LdnD&*.awnCxFyX!pAWSduoNIiSAE&GdHC&RmP&dkwqpKnol$-fYL*Z;u66!WjB$RGyt/ENs4gfcGHhMSK%;gBVeJOM+AZbhlbP@jxFcNRB%bux2*-k
check timing 3095 O@oFcI@jhZ@ma$W;q.rgoPC*;$pSI2lH&vzgzGj$n*%gfLEqK/.qJ?ndCtcL-ZENpHiq$Truw&G8utNsr/TEU$hSpFoT@EDMISJzsOBZ20C.Q%tJApmzj!el
check timing 3245 MZLpuOvwlLfOcU*UntHV+xPzLFjK40/v/@;SdPExahsSQw!XuHKFAvNwWnzHY@MgvZm?Fzf?JZ%EoABHaL@;N?Qqcx*zbmkuGuIiPaZ%cjPY8lZ@JZeRHzQk
check timing 3410 VeTFkQTRcTR&TmbjgxI/JbKHtib;U.$%vCrQSIc&M.dNR%HNeWI$mtqReF/1giu$y?nNE+LJ/?KWiEKDkSXFDZ104bSmG.@TkPN&;VE68FwD;rlDy-DNTl69m
check timing 3765 x@?D@-uqa+Pa69e/1nCS*-cMun3tnO+UE*LPMUdy!$N/kO$n;NQxAYVor$z?k?MdQMWaNqolUpl?eETE*jhDO$j!*ubou&IDWt-wB1$gV1Bh&$PZYmeil*MV
check timing 3954 *dZdaYz@OYVTL!GNxRJ+Dblnt;v+K&*XGTKXEJUc2jm&DsZGW@?QiY-FHjh1P.C7ru1GLX@hbCiwM-*JLC%odmwXgjr*n1TfevwKRHpVbIy&dPI$AfWyKqJ%
check timing 4081 x-ojSMx/FtzDtNo?%ygHXlTKN!YAx%IvLpBieJ%8uaSTYw*/tzDICkuHxRgLjbz?k*hAOe-MpXWeMgpc*;BVcu$zSDa%kDv%W!*bepmNUrpUwa?pDoq!94Pq
check timing 4300 .ZkXWdnbUBA67;qDNRYhLvg-;.67-Hf;L?.WT&Gix62N-PRfdufuFr.1$FE%hPvIOy;h;Pf-L&RfR.U*yG%Q!dgiJAZF.jNh?XpyRCZIuTFOpVltI@i+R;?i
check timing 4610 +vtgCfCPXbsUgIay&?AJDti68higifxbMjcPx$69+ZdgSWKzy1ZOd70&x;NzhZTUSjdBR?ZD;geMLliHqj?EwTS$spyOwSz!tmVBk-+y1KMsKJh1%HcoYd$z
check timing 4931 UDIqszFkFJG$jmD.QdxeEs*C&BLqbB/KI1!;YoBApElzuxlvVNvSHw;IFTZHobEUbPDiMH
check grabber 0 A280tT;GA20tXNxPYfcmMG-@qp&GaUkcqxFLUENhqkjvaOPX%X1wCoZT/xtaA510?J/@uN%WGX;G-/oyQo*a-Qh/CbLRJgjsIFNvDjtiZrqY@G*dDaLNWFXa
check grabber 922 el!wsdSr@*KQjovlSN%YUxVaEiaz&wOuEx.U-SRvVyFbalhUBl/Hz+wRY$EL1ib+QukXz1LNmwNLJvbxQxpmY-oSZCTzyn1RtpFdVf;axpfPin?w!xrZm-;z
check grabber 1042 kWJzT?;HyLbcQgQtn1TDnMAf*oOyeqRQb/d$hulcsoGAU$dUAXR!RFL@dPrpierIPKF;fRS&lYacR/D$P.;P/g?-H+d@dxRuXs.tXJ/LNJLMhC?twbsGMUF;
check grabber 1162 CjKqh/iJ1dMY%GNJT!%yA$K%Mfaz;YacjxKCoWdz+YvrxOWEoMk@oEebqR;gTPNvPj!gvkBO*lbsYeIQRKPhIKdQIljvbw@-ocwcjWSaQMYX@?t;cUR1P%hl
check grabber 1282 @Vtzl&subi+l/v+nmI1ejv+fCGL&+ebTOufj1%sRGxOktrclUytbt*uclyQdA*ZKcfpASA?oMHMbzLBlE%wMzATP/z1%E1MptdYnbWnXzmb/uRiHWxc;ugC?
check grabber 1402 -cIU&;TpG*MQK/luLZgVodJf&JimLInuEL$Zn.l!*D+xAK$YRy!irbykU&XZTiCckDUvCJnSkivWKA220a;uyHk!c1tCcz/uRfJfLW&Q;bLQyrUlAqkZRLr+
check grabber 1739 &+mCLWDUNInb!afBq&XZYd;tJfz+ucrUM$%BvfpLcJdoQTygle!?zk-t/q&CwU-hfb$SZXmnNI1XsN%a/*1!E-pQ$R1*BvMVG!%!DXGiq!WC1tC?.%lTlSrh
check grabber 1859 nFTqrcd&;cksxT/ETRnxiSc1TGonv/rSCZHN?rZp$X;iyzqS!B1zPlTt&ew!BkxeVTx?lurzTFNO&mWy.V.%SbDzIX;YKab&q$IgiyXUKi&plD@ph$+mMND*
check grabber 1979 qj1sDEHZm.yAZ?+oe+yTFqQZTns!tyA265UZe1-tuPTrxecqEUxroT-d$AZ*/Q@!zS.xYCAHgOPfufF/XYE+iznqNTPdLcJexE.GAIz%/N*eTRQHV-qnNKnp
check grabber 2361 WNBRN.$gfyJ;p;JqimQfLHg*FN@/Ve/umsrd1Rsw&KvSjrjVE@1uOdqSq.-p*vQTiV%Cxb&iJQIK$amhplaoyj+p+&qxNX&EfynFGjCsiUE$ayCX/Pa/ICaS
check grabber 2481 zKNsTf$TKWtbpuOmvaCD/%tjwqAmwr+/*-DzY*xarcasFui$GEPk*o&JNjhWxrU$RDYQyYbv/Ze%O.M$p%HN/EYC*?BROvFnK!qIZnCHA464S+jA69GkIORz
check grabber 3129 qvOmswA593PSFmpdjeW.Rz.x+fsN1.fG.GLVxgbXkez@;%@B/kc*h&-BzZ&cEZWSisAoR$.jS%SpEs+hJrZPAGhCU;vwcdmaPD*nz$1uN/CvZaP$1xKE%HiU
check grabber 3839 CgL$.A10j+erGBsSQsPKc.KDLP@KA476RtMLDgtE1+g+DFRADlw/onb$z.MEB*w/isy.X?&xaAn+eu;YfKxdTnfDv*GDmXApJgiMq+vkDlpmYbIZGQtgeTc$
check grabber 4440 VQDly@.KBwcWBg1s.;ANO;f1N;eJdlVM1te%i*1pRx/UGZYUZx?h?XSVvt@kG;b.*BaEJ/l+RuAz/c?+YZUOyGXtALZbsaDtl*vNi+$dG1q&IvfPTy$ARzf-
check grabber 4560 nkT-A.cfYc.M1lmRCLDvLaZVWe-Nk&CNH!FwFqO1LucNjrjLYtBA
check race 0 Bc80Q81d82;81x76c86e86/58+127q85N81D218x115I208Vu204U82P74&81h86o81&88u80Y76w243pz247HQ199g82;85N108M76v209m-80@81J82&77w
check race 4017 /101X178o79f79w160*p80O81$82;119@
check mover:0 0 F
check trigger:0 0 u
check prop:0 0 z!qQjUS1?az270XEdoKnYXQhUOTqrOApOWxGOWSPhmNmtGW?x1EgL@/1ovStX/JjSBinhcd.E!Q+N.bHERFBHDzBfB/brucM1I-EWuROz&vhSW*cVK*d$B&N
check prop:0 387 QSHXhZDODSTqa-cSMPg/e@CYPwX1tE?.yzqrW@mpY$Nf435Qn?CTqzp+Ao1nGXKQmjKt;F*lGiDBuUoAvx&P$aJcWNziqoNO1gkeQGDwWOI1QljNtZ*.bd-*
check prop:0 939 gmia@GqFqAsnP@DdO/1W+ZpO*umi/JAGTdhRiRehHWDqPctDXKbPmG&d.hGtQtQvPL%ne1Wx$MI*uyC$*.*awxrbAZaULa.BLQJ!kaene@T/VDoU?VjInNZM
check prop:0 1059 hMI%t*lZpBWj+uaBM?Q;GHnewWlYU;EC!ENYv?VXDx@jEvI1ElODOcOpb-mwfEQq@PfONi!biOvRkduzjrfUIAGo?j%cCbMdkeBais-zaunEqw/1.;jdsyK*
check prop:0 1179 ;.!eq?-HZGLo&xen!iQqRAfySntJ.VIM*%BUvIL@rJ*NGt@e$%EGWNUyVO+r?SvrcZMLewsP-QnwA*fQnaT;XHBi;wRVO*jRxvFHVJ?i&dmh@Ua+MO1?D-Tz
check prop:0 1299 j.Unc?fA/;E-VTc*et&1CTbP1MFDrIo?/mJYbk%b1IZ!Qw*-/d@1BVt@&SsAFKC$%UBQr*BgCYML1rTueWZAjP/vmzwP?fISW&i1Zg.HmETn?LjME;RjQ.@s
check prop:0 1419 L%kZ.Fa;K*T-H/twNS-iGBboV+VH!A+-Ji.yTZcVtXMRgRg;GhiQJMi-yu*VJEVgCrLchoY210CjnrgMVjBsFl*OupEBDmzLz&QvwPxXao?vJY?CS;?szDnC
check prop:0 1746 Lrf+q!gfrXN&qZTdaCwcgxqAQpk*WaOmI@!X@*NPlFDFdMtSXWenNA&*oCwz;Ykx1kzpUf/vEidp?*/NpUACSpoDjs-jJ-HMIOXqkAvp$e$O+qLrJk?Rx$&F
check prop:0 1866 ihCi?co%UmMPCpnurpiwhcTHeGJmjerFlNq*vQc+lRLPV@qusaBqDeyjwuqu@%JQidm$zqRADJk@X@nbB/Elnc?L-f&PLAWSq-PwDmcowPHh$EzZXO;tNcnZ
check prop:0 1986 l!SHabz?El@hkIqpFm&+TxsJZXmQVHuetznDU%uxrSBYQG$jYt$TqGUyegK/RUAmHctiL&jUhDvRZeMu/qDPGsCSyjMc197;pnhGxbUl%eVj1!eD-twIiRCF
check prop:0 2300 brqGOUlOi1p+H-wyxPaqQTozWH1zDiv1*xZcBZxYqdkL&HwK!k@l1OsotPkzbKPcqr1gHS$NQmoeXSco@Vu*e;pAuBy?tjT-aUjozjToSXofoAEpjCuRiw?T
check prop:0 2420 Ne+XYpdcOvhPc$s-;cV$J;Bykj+MZRQ+?o@*BmqA+lyuwUVr$Mo$Hu+I!CkxOYNJReh-/rT%Yk.?xH%g+LdW;ObmT&QC*h!SKRtc$iYWFHCNHWgBWjGr!WTh
check prop:0 2540 @sDSNp;&1GrepbBkMd%JqXNTyDG%Wj!*vQ%/O*Jh$H.ioJFLPIeLxuza454xpe.u*/zkaW.o%lF!MOKtWDaCMLAdIoLpctO%Jsrwl.iqmPY+YpVgxmqhiYo+
check prop:0 3111 @1-;@gZ?v.GW%zFghyTwyIhA@jWglDXxmEycovogbj-D-jOY/tLizZIfQ-yS&PdG!XYBzuCjZUwI/pj1m%KyXsPpmBflyO$fSvEGd1OseWQOkw%lLXE/I?Qo
check prop:0 3231 S%Jc494/@lo&XoI?DqCl+.wqCvs@RSNvYwsJBspGVaelsZywCfZSBo&MlXVmnH!@*&DjyQ.LcyQEMBs/1+LVdvjC-?qGeCFJw%sz*t.iTpoLqLfeI%S%KN;x
check prop:0 3842 mAxjcqtI%l-gZe&dn.WX.BS/tuI+IuZSm%mEx%UJST!$Mm?TNUNEz*RkaxC+rHPXBPmMa+MJRZMvSKTtE?nvtFqfZqd+QzKDrdxbLZgC*;RhWH.SfQqBkXj72@
check prop:0 4034 vmWpuy@SijDzYCecPxZJ;qhSUYQYbVXuOk.&oOe;Af-y%KZO1Bn.wnGQaNzQY1AHDj@?te$1EktHyMyNTE@/b+M1!/ceVai*V&S1uo&T/JKLo/tNSHN!oUzT
check prop:0 4154 zsQb-fsLgWRhoFd.RM1uIF@eKy.vdABajLC*DTkVbRpQqBQ&FYwXhXaqSmg139/.viTnjTR?RzVJd&IC@kyaAvDec@t1.l*AbsLQvrha/GO;pKbX+;wPE!.D
check prop:0 4410 pVwtNEQYdcEGhYWYmzLeHt*/siXZcYFp.+byLvLN1W*.zhQoDQPmvhJfcZhMsY+j?imyZLPo*gJZijDZGACYDqm1.qEQ?.CKvQxkDvcIL@jw1Gtqyed@FoO%
check prop:0 4530 aDfeym*q&$wXeE*GKG*jnE./T;/jVNHOwZvcpBcoY;F+cOJuzg.d.CNnRDloiE!1hGsCO/m/Pg-I&eTEMB/!qWZLBwf
end 085acf71d8ab9442
