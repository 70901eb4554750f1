pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=crates map=80125a735b50e2c6 tuning=ef1e4f7535ca0326 inputs=5519b0a2affeed78 ode=bb85c73917633a6b
level ../golden/maps/crates.map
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
1 move=0,1 yaw=63 pitch=-8
4 move=0,1 yaw=64
4 move=0,1 yaw=65
5 move=0,1 yaw=66
3 move=0,1 yaw=67
2 move=0,1 pitch=-7
4 move=0,1 yaw=68
2 move=0,1 pitch=-6
2 move=0,1 yaw=69
3 move=0,1 pitch=-5
3 move=0,1 yaw=70 pitch=-4
2 move=0,1 pitch=-3
1 move=0,1 pitch=-2
1 move=0,1 yaw=71
2 move=0,1 pitch=-1
2 move=0,1 pitch=0
8 move=0,1 yaw=72 pitch=1
6 move=0,1 yaw=73
4 move=0,1 yaw=74
1 move=0,1 pitch=0
1 move=0,1 pitch=-1
1 move=0,1 pitch=-2
1 grab move=0,0.5 yaw=75
1 move=0,0.5 pitch=-3
85 grab move=0,-0.63 yaw=215.74 pitch=0
213 plant move=-1,0.32 yaw=304.86
91 charge plant move=0.5,1 yaw=97.67 pitch=-90
8 plant move=0.5,1
1 move=0,1 yaw=251 pitch=-7
2 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
3 move=0,1 pitch=-11
2 move=0,1 pitch=-12
3 move=0,1 pitch=-13
3 move=0,1 pitch=-14
3 move=0,1 pitch=-15
3 move=0,1 pitch=-16
4 move=0,1 pitch=-17
4 move=0,1 pitch=-18
4 move=0,1 pitch=-19
5 move=0,1 pitch=-20
5 move=0,1 pitch=-21
5 move=0,1 pitch=-22
7 move=0,1 pitch=-23
7 move=0,1 pitch=-24
10 move=0,1 pitch=-25
38 move=0,1 pitch=-26
7 move=0,1 pitch=-25
5 move=0,1 pitch=-24
5 move=0,1 pitch=-23
3 move=0,1 pitch=-22
4 move=0,1 pitch=-21
3 move=0,1 pitch=-20
2 move=0,1 pitch=-19
3 move=0,1 pitch=-18
2 move=0,1 pitch=-17
2 move=0,1 pitch=-16
2 move=0,1 pitch=-15
2 move=0,1 pitch=-14
2 move=0,1 pitch=-13
1 move=0,1 pitch=-12
2 move=0,1 pitch=-11
2 move=0,1 pitch=-10
1 move=0,1 pitch=-9
24 move=0,1 pitch=-8
4 move=0,1 pitch=-9
3 move=0,1 pitch=-10
3 move=0,1 pitch=-11
3 move=0,1 pitch=-12
3 move=0,1 pitch=-13
4 move=0,1 pitch=-14
4 move=0,1 pitch=-15
5 move=0,1 pitch=-16
7 move=0,1 pitch=-17
18 move=0,1 pitch=-18
6 move=0,1 pitch=-17
4 move=0,1 pitch=-16
3 move=0,1 pitch=-15
11 move=0,1 pitch=-14
7 move=0,1 pitch=-15
1 move=0,1 pitch=-16
1 move=0,1 pitch=-17
2 move=0,1 pitch=-18
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
2 move=0,0.5 pitch=-21
2 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-27
1 move=0,0.5 yaw=252 pitch=-28
2 move=0,0.5 pitch=-29
1 grab move=0,0.5 pitch=-30
1 move=0,0.5
179 charge move=0,0.12 yaw=93.05 pitch=82.65
170 charge move=1,-1 yaw=90 pitch=0
1 charge plant move=0.69,1 yaw=257.86 pitch=53.16
1 charge plant move=0.69,1 yaw=254.22
1 charge plant move=0.69,1 yaw=250.58
1 charge plant move=0.69,1 yaw=246.94
1 charge plant move=0.69,1 yaw=243.3
1 charge plant move=0.69,1 yaw=239.66
1 charge plant move=0.69,1 yaw=236.02
1 charge plant move=0.69,1 yaw=232.38
1 charge plant move=0.69,1 yaw=228.74
1 charge plant move=0.69,1 yaw=225.1
1 charge plant move=0.69,1 yaw=221.46
1 charge plant move=0.69,1 yaw=217.82
1 charge plant move=0.69,1 yaw=214.18
1 charge plant move=0.69,1 yaw=210.54
1 charge plant move=0.69,1 yaw=206.9
1 charge plant move=0.69,1 yaw=203.26
1 charge plant move=0.69,1 yaw=199.62
1 charge plant move=0.69,1 yaw=195.98
1 charge plant move=0.69,1 yaw=192.34
1 charge plant move=0.69,1 yaw=188.7
1 charge plant move=0.69,1 yaw=185.06
1 charge plant move=0.69,1 yaw=181.42
1 charge plant move=0.69,1 yaw=177.78
1 charge plant move=0.69,1 yaw=174.14
1 charge plant move=0.69,1 yaw=170.5
1 charge plant move=0.69,1 yaw=166.86
1 charge plant move=0.69,1 yaw=163.22
1 charge plant move=0.69,1 yaw=159.58
1 charge plant move=0.69,1 yaw=155.94
1 charge plant move=0.69,1 yaw=152.3
1 charge plant move=0.69,1 yaw=148.66
1 charge plant move=0.69,1 yaw=145.02
1 charge plant move=0.69,1 yaw=141.38
1 charge plant move=0.69,1 yaw=137.74
1 charge plant move=0.69,1 yaw=134.1
1 charge plant move=0.69,1 yaw=130.46
1 charge plant move=0.69,1 yaw=126.82
1 charge plant move=0.69,1 yaw=123.18
1 charge plant move=0.69,1 yaw=119.54
1 charge plant move=0.69,1 yaw=115.9
1 charge plant move=0.69,1 yaw=112.26
1 charge plant move=0.69,1 yaw=108.62
1 charge plant move=0.69,1 yaw=104.98
1 charge plant move=0.69,1 yaw=101.34
1 charge plant move=0.69,1 yaw=97.7
1 charge plant move=0.69,1 yaw=94.06
1 charge plant move=0.69,1 yaw=90.42
1 charge plant move=0.69,1 yaw=86.78
1 charge plant move=0.69,1 yaw=83.14
1 charge plant move=0.69,1 yaw=79.5
1 charge plant move=0.69,1 yaw=75.86
1 charge plant move=0.69,1 yaw=72.22
1 charge plant move=0.69,1 yaw=68.58
1 charge plant move=0.69,1 yaw=64.94
1 charge plant move=0.69,1 yaw=61.3
1 charge plant move=0.69,1 yaw=57.66
1 charge plant move=0.69,1 yaw=54.02
1 charge plant move=0.69,1 yaw=50.38
1 charge plant move=0.69,1 yaw=46.74
1 charge plant move=0.69,1 yaw=43.1
1 charge plant move=0.69,1 yaw=39.46
1 charge plant move=0.69,1 yaw=35.82
1 charge plant move=0.69,1 yaw=32.18
1 charge plant move=0.69,1 yaw=28.54
1 charge plant move=0.69,1 yaw=24.9
1 charge plant move=0.69,1 yaw=21.26
1 charge plant move=0.69,1 yaw=17.62
1 charge plant move=0.69,1 yaw=13.98
1 charge plant move=0.69,1 yaw=10.34
1 charge plant move=0.69,1 yaw=6.7
1 charge plant move=0.69,1 yaw=3.06
1 charge plant move=0.69,1 yaw=359.42
1 charge plant move=0.69,1 yaw=355.78
1 charge plant move=0.69,1 yaw=352.14
1 charge plant move=0.69,1 yaw=348.5
1 charge plant move=0.69,1 yaw=344.86
1 charge plant move=0.69,1 yaw=341.22
1 charge plant move=0.69,1 yaw=337.58
1 charge plant move=0.69,1 yaw=333.94
1 charge plant move=0.69,1 yaw=330.3
1 charge plant move=0.69,1 yaw=326.66
1 charge plant move=0.69,1 yaw=323.02
1 charge plant move=0.69,1 yaw=319.38
1 charge plant move=0.69,1 yaw=315.74
1 charge plant move=0.69,1 yaw=312.1
1 charge plant move=0.69,1 yaw=308.46
1 charge plant move=0.69,1 yaw=304.82
1 charge plant move=0.69,1 yaw=301.18
1 charge plant move=0.69,1 yaw=297.54
1 charge plant move=0.69,1 yaw=293.9
1 charge plant move=0.69,1 yaw=290.26
1 charge plant move=0.69,1 yaw=286.62
1 charge plant move=0.69,1 yaw=282.98
1 charge plant move=0.69,1 yaw=279.34
1 charge plant move=0.69,1 yaw=275.7
1 charge plant move=0.69,1 yaw=272.06
1 charge plant move=0.69,1 yaw=268.42
1 plant move=0.69,1 yaw=264.78
1 plant move=0.69,1 yaw=261.14
1 plant move=0.69,1 yaw=257.5
1 plant move=0.69,1 yaw=253.86
1 plant move=0.69,1 yaw=250.22
1 plant move=0.69,1 yaw=246.58
1 plant move=0.69,1 yaw=242.94
1 plant move=0.69,1 yaw=239.3
1 move=-0.58,1 yaw=199.35 pitch=-12.61
1 move=-0.58,1 yaw=194.72
1 move=-0.58,1 yaw=190.09
1 move=-0.58,1 yaw=185.46
1 move=-0.58,1 yaw=180.83
1 move=-0.58,1 yaw=176.2
1 move=-0.58,1 yaw=171.57
1 move=-0.58,1 yaw=166.94
1 move=-0.58,1 yaw=162.31
1 move=-0.58,1 yaw=157.68
1 move=-0.58,1 yaw=153.05
1 move=-0.58,1 yaw=148.42
1 move=-0.58,1 yaw=143.79
1 move=-0.58,1 yaw=139.16
1 move=-0.58,1 yaw=134.53
1 move=-0.58,1 yaw=129.9
1 move=-0.58,1 yaw=125.27
1 move=-0.58,1 yaw=120.64
1 move=-0.58,1 yaw=116.01
1 move=-0.58,1 yaw=111.38
1 move=-0.58,1 yaw=106.75
1 move=-0.58,1 yaw=102.12
1 move=-0.58,1 yaw=97.49
1 move=-0.58,1 yaw=92.86
1 move=-0.58,1 yaw=88.23
1 move=-0.58,1 yaw=83.6
1 move=-0.58,1 yaw=78.97
1 move=-0.58,1 yaw=74.34
1 move=-0.58,1 yaw=69.71
1 move=-0.58,1 yaw=65.08
1 move=-0.58,1 yaw=60.45
1 move=-0.58,1 yaw=55.82
1 move=-0.58,1 yaw=51.19
1 move=-0.58,1 yaw=46.56
1 move=-0.58,1 yaw=41.93
1 move=-0.58,1 yaw=37.3
1 move=-0.58,1 yaw=32.67
1 move=-0.58,1 yaw=28.04
1 move=-0.58,1 yaw=23.41
1 move=-0.58,1 yaw=18.78
1 move=-0.58,1 yaw=14.15
1 move=-0.58,1 yaw=9.52
1 move=-0.58,1 yaw=4.89
1 move=-0.58,1 yaw=0.26
1 move=-0.58,1 yaw=355.63
1 move=-0.58,1 yaw=351
1 move=-0.58,1 yaw=346.37
1 move=-0.58,1 yaw=341.74
1 move=-0.58,1 yaw=337.11
1 move=-0.58,1 yaw=332.48
1 move=-0.58,1 yaw=327.85
1 move=-0.58,1 yaw=323.22
1 move=-0.58,1 yaw=318.59
1 move=-0.58,1 yaw=313.96
1 move=-0.58,1 yaw=309.33
1 move=-0.58,1 yaw=304.7
1 move=-0.58,1 yaw=300.07
1 move=-0.58,1 yaw=295.44
1 move=-0.58,1 yaw=290.81
1 move=-0.58,1 yaw=286.18
1 move=-0.58,1 yaw=281.55
1 move=-0.58,1 yaw=276.92
1 move=-0.58,1 yaw=272.29
1 move=-0.58,1 yaw=267.66
1 move=-0.58,1 yaw=263.03
1 move=-0.58,1 yaw=258.4
1 move=-0.58,1 yaw=253.77
1 move=-0.58,1 yaw=249.14
1 move=-0.58,1 yaw=244.51
1 move=-0.58,1 yaw=239.88
1 move=-0.58,1 yaw=235.25
1 move=-0.58,1 yaw=230.62
1 move=-0.58,1 yaw=225.99
1 move=-0.58,1 yaw=221.36
1 move=-0.58,1 yaw=216.73
1 move=-0.58,1 yaw=212.1
1 move=-0.58,1 yaw=207.47
1 move=-0.58,1 yaw=202.84
1 move=-0.58,1 yaw=198.21
1 move=-0.58,1 yaw=193.58
1 move=-0.58,1 yaw=188.95
1 move=-0.58,1 yaw=184.32
1 move=-0.58,1 yaw=179.69
1 move=-0.58,1 yaw=175.06
1 move=-0.58,1 yaw=170.43
1 move=-0.58,1 yaw=165.8
1 move=-0.58,1 yaw=161.17
1 move=0,1 yaw=76 pitch=-8
5 move=0,1 yaw=75
3 move=0,1 pitch=-7
1 move=0,1 pitch=-8
1 move=0,1 yaw=74
4 move=0,1 pitch=-9
4 move=0,1 pitch=-10
5 move=0,1 pitch=-11
8 move=0,1 yaw=73 pitch=-12
15 move=0,1 pitch=-13
8 move=0,1 yaw=72
7 move=0,1 pitch=-12
5 move=0,1 pitch=-11
3 move=0,1 pitch=-10
1 move=0,1 yaw=71
3 move=0,1 pitch=-9
12 move=0,1 pitch=-8
6 move=0,1 pitch=-9
1 move=0,1 pitch=-10
2 move=0,1 pitch=-11
3 move=0,1 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
1 move=0,1 pitch=-15
2 move=0,1 yaw=70
2 move=0,1 pitch=-16
3 move=0,1 pitch=-17
4 move=0,1 pitch=-18
3 move=0,1 pitch=-19
4 move=0,1 pitch=-20
6 move=0,1 pitch=-21
7 move=0,1 pitch=-22
1 grab move=0,0.5
1 move=0,0.5
1 charge move=0,-0.7 yaw=315 pitch=0
1 charge move=0,-0.7 yaw=314.37
1 charge move=0,-0.7 yaw=313.74
1 charge move=0,-0.7 yaw=313.11
1 charge move=0,-0.7 yaw=312.48
1 charge move=0,-0.7 yaw=311.85
1 charge move=0,-0.7 yaw=311.22
1 charge move=0,-0.7 yaw=310.59
1 charge move=0,-0.7 yaw=309.96
1 charge move=0,-0.7 yaw=309.33
1 charge move=0,-0.7 yaw=308.7
1 charge move=0,-0.7 yaw=308.07
1 charge move=0,-0.7 yaw=307.44
1 charge move=0,-0.7 yaw=306.81
1 charge move=0,-0.7 yaw=306.18
1 charge move=0,-0.7 yaw=305.55
1 charge move=0,-0.7 yaw=304.92
1 charge move=0,-0.7 yaw=304.29
1 charge move=0,-0.7 yaw=303.66
1 charge move=0,-0.7 yaw=303.03
1 charge move=0,-0.7 yaw=302.4
1 charge move=0,-0.7 yaw=301.77
1 charge move=0,-0.7 yaw=301.14
1 charge move=0,-0.7 yaw=300.51
1 charge move=0,-0.7 yaw=299.88
1 charge move=0,-0.7 yaw=299.25
1 charge move=0,-0.7 yaw=298.62
1 charge move=0,-0.7 yaw=297.99
1 charge move=0,-0.7 yaw=297.36
1 charge move=0,-0.7 yaw=296.73
1 charge move=0,-0.7 yaw=296.1
1 charge move=0,-0.7 yaw=295.47
1 charge move=0,-0.7 yaw=294.84
1 charge move=0,-0.7 yaw=294.21
1 charge move=0,-0.7 yaw=293.58
1 charge move=0,-0.7 yaw=292.95
1 charge move=0,-0.7 yaw=292.32
1 charge move=0,-0.7 yaw=291.69
1 charge move=0,-0.7 yaw=291.06
1 charge move=0,-0.7 yaw=290.43
1 charge move=0,-0.7 yaw=289.8
1 charge move=0,-0.7 yaw=289.17
1 charge move=0,-0.7 yaw=288.54
1 charge move=0,-0.7 yaw=287.91
1 charge move=0,-0.7 yaw=287.28
1 charge move=0,-0.7 yaw=286.65
1 charge move=0,-0.7 yaw=286.02
1 charge move=0,-0.7 yaw=285.39
1 charge move=0,-0.7 yaw=284.76
1 charge move=0,-0.7 yaw=284.13
1 charge move=0,-0.7 yaw=283.5
1 charge move=0,-0.7 yaw=282.87
1 charge move=0,-0.7 yaw=282.24
1 charge move=0,-0.7 yaw=281.61
1 charge move=0,-0.7 yaw=280.98
1 charge move=0,-0.7 yaw=280.35
1 charge move=0,-0.7 yaw=279.72
1 charge move=0,-0.7 yaw=279.09
1 charge move=0,-0.7 yaw=278.46
1 charge move=0,-0.7 yaw=277.83
1 charge move=0,-0.7 yaw=277.2
1 charge move=0,-0.7 yaw=276.57
1 charge move=0,-0.7 yaw=275.94
1 charge move=0,-0.7 yaw=275.31
1 charge move=0,-0.7 yaw=274.68
1 charge move=0,-0.7 yaw=274.05
1 charge move=0,-0.7 yaw=273.42
1 charge move=0,-0.7 yaw=272.79
1 charge move=0,-0.7 yaw=272.16
1 charge move=0,-0.7 yaw=271.53
1 charge move=0,-0.7 yaw=270.9
1 charge move=0,-0.7 yaw=270.27
1 charge move=0,-0.7 yaw=269.64
1 charge move=0,-0.7 yaw=269.01
1 charge move=0,-0.7 yaw=268.38
1 charge move=0,-0.7 yaw=267.75
1 charge move=0,-0.7 yaw=267.12
1 charge move=0,-0.7 yaw=266.49
1 charge move=0,-0.7 yaw=265.86
1 charge move=0,-0.7 yaw=265.23
1 charge move=0,-0.7 yaw=264.6
1 charge move=0,-0.7 yaw=263.97
1 charge move=0,-0.7 yaw=263.34
1 charge move=0,-0.7 yaw=262.71
1 charge move=0,-0.7 yaw=262.08
1 charge move=0,-0.7 yaw=261.45
1 charge move=0,-0.7 yaw=260.82
1 charge move=0,-0.7 yaw=260.19
1 charge move=0,-0.7 yaw=259.56
1 charge move=0,-0.7 yaw=258.93
1 charge move=0,-0.7 yaw=258.3
1 charge move=0,-0.7 yaw=257.67
1 charge move=0,-0.7 yaw=257.04
1 charge move=0,-0.7 yaw=256.41
1 charge move=0,-0.7 yaw=255.78
1 charge move=0,-0.7 yaw=255.15
1 charge move=0,-0.7 yaw=254.52
1 charge move=0,-0.7 yaw=253.89
1 charge move=0,-0.7 yaw=253.26
1 charge move=0,-0.7 yaw=252.63
1 charge move=0,-0.7 yaw=252
1 charge move=0,-0.7 yaw=251.37
1 charge move=0,-0.7 yaw=250.74
1 charge move=0,-0.7 yaw=250.11
1 charge move=0,-0.7 yaw=249.48
1 charge move=0,-0.7 yaw=248.85
1 charge move=0,-0.7 yaw=248.22
1 charge move=0,-0.7 yaw=247.59
1 charge move=0,-0.7 yaw=246.96
1 charge move=0,-0.7 yaw=246.33
1 charge move=0,-0.7 yaw=245.7
1 charge move=0,-0.7 yaw=245.07
1 charge move=0,-0.7 yaw=244.44
1 charge move=0,-0.7 yaw=243.81
1 charge move=0,-0.7 yaw=243.18
1 charge move=0,-0.7 yaw=242.55
1 charge move=0,-0.7 yaw=241.92
1 charge move=0,-0.7 yaw=241.29
1 charge move=0,-0.7 yaw=240.66
1 charge move=0,-0.7 yaw=240.03
1 charge move=0,-0.7 yaw=239.4
1 charge move=0,-0.7 yaw=238.77
1 charge move=0,-0.7 yaw=238.14
1 charge move=0,-0.7 yaw=237.51
1 charge move=0,-0.7 yaw=236.88
1 charge move=0,-0.7 yaw=236.25
1 charge move=0,-0.7 yaw=235.62
1 charge move=0,-0.7 yaw=234.99
1 charge move=0,-0.7 yaw=234.36
1 charge move=0,-0.7 yaw=233.73
1 charge move=0,-0.7 yaw=233.1
1 charge move=0,-0.7 yaw=232.47
1 charge move=0,-0.7 yaw=231.84
1 charge move=0,-0.7 yaw=231.21
1 charge move=0,-0.7 yaw=230.58
1 charge move=0,-0.7 yaw=229.95
1 charge move=0,-0.7 yaw=229.32
1 charge move=0,-0.7 yaw=228.69
1 charge move=0,-0.7 yaw=228.06
1 charge move=0,-0.7 yaw=227.43
1 charge move=0,-0.7 yaw=226.8
1 charge move=0,-0.7 yaw=226.17
1 charge move=0,-0.7 yaw=225.54
1 charge move=0,-0.7 yaw=224.91
1 charge move=0,-0.7 yaw=224.28
1 charge move=0,-0.7 yaw=223.65
1 charge move=0,-0.7 yaw=223.02
1 charge move=0,-0.7 yaw=222.39
1 charge move=0,-0.7 yaw=221.76
1 charge move=0,-0.7 yaw=221.13
1 charge move=0,-0.7 yaw=220.5
1 charge move=0,-0.7 yaw=219.87
1 charge move=0,-0.7 yaw=219.24
1 charge move=0,-0.7 yaw=218.61
1 charge move=0,-0.7 yaw=217.98
1 charge move=0,-0.7 yaw=217.35
1 charge move=0,-0.7 yaw=216.72
1 charge move=0,-0.7 yaw=216.09
1 charge move=0,-0.7 yaw=215.46
1 charge move=0,-0.7 yaw=214.83
1 charge move=0,-0.7 yaw=214.2
1 charge move=0,-0.7 yaw=213.57
1 charge move=0,-0.7 yaw=212.94
1 charge move=0,-0.7 yaw=212.31
1 charge move=0,-0.7 yaw=211.68
1 charge move=0,-0.7 yaw=211.05
1 charge move=0,-0.7 yaw=210.42
1 charge move=0,-0.7 yaw=209.79
1 charge move=0,-0.7 yaw=209.16
1 charge move=0,-0.7 yaw=208.53
1 charge move=0,-0.7 yaw=207.9
1 charge move=0,-0.7 yaw=207.27
1 charge move=0,-0.7 yaw=206.64
1 charge move=0,-0.7 yaw=206.01
1 charge move=0,-0.7 yaw=205.38
1 charge move=0,-0.7 yaw=204.75
1 charge move=0,-0.7 yaw=204.12
1 charge move=0,-0.7 yaw=203.49
1 charge move=0,-0.7 yaw=202.86
1 charge move=0,-0.7 yaw=202.23
1 charge move=0,-0.7 yaw=201.6
1 charge move=0,-0.7 yaw=200.97
1 charge move=0,-0.7 yaw=200.34
1 charge move=0,-0.7 yaw=199.71
1 charge move=0,-0.7 yaw=199.08
1 charge move=0,-0.7 yaw=198.45
1 charge move=0,-0.7 yaw=197.82
1 charge move=0,-0.7 yaw=197.19
1 charge move=0,-0.7 yaw=196.56
1 charge move=0,-0.7 yaw=195.93
1 charge move=0,-0.7 yaw=195.3
1 charge move=0,-0.7 yaw=194.67
1 charge move=0,-0.7 yaw=194.04
1 charge move=0,-0.7 yaw=193.41
1 charge move=0,-0.7 yaw=192.78
1 charge move=0,-0.7 yaw=192.15
1 charge move=0,-0.7 yaw=191.52
1 charge move=0,-0.7 yaw=190.89
1 charge move=0,-0.7 yaw=190.26
1 charge move=0,-0.7 yaw=189.63
1 charge move=0,-0.7 yaw=189
1 charge move=0,-0.7 yaw=188.37
1 charge move=0,-0.7 yaw=187.74
1 charge move=0,-0.7 yaw=187.11
1 charge move=0,-0.7 yaw=186.48
1 charge move=0,-0.7 yaw=185.85
1 charge move=0,-0.7 yaw=185.22
1 charge move=0,-0.7 yaw=184.59
1 charge move=0,-0.7 yaw=183.96
1 charge move=0,-0.7 yaw=183.33
1 charge move=0,-0.7 yaw=182.7
1 charge move=0,-0.7 yaw=182.07
1 charge move=0,-0.7 yaw=181.44
1 charge move=0,-0.7 yaw=180.81
1 charge move=0,-0.7 yaw=180.18
1 charge move=0,-0.7 yaw=179.55
1 charge move=0,-0.7 yaw=178.92
1 charge move=0,-0.7 yaw=178.29
1 charge move=0,-0.7 yaw=177.66
1 charge move=0,-0.7 yaw=177.03
1 charge move=0,-0.7 yaw=176.4
1 charge move=0,-0.7 yaw=175.77
1 charge move=0,-0.7 yaw=175.14
1 charge move=0,-0.7 yaw=174.51
1 charge move=0,-0.7 yaw=173.88
1 charge move=0,-0.7 yaw=173.25
1 charge move=0,-0.7 yaw=172.62
1 charge move=0,-0.7 yaw=171.99
1 charge move=0,-0.7 yaw=171.36
1 charge move=0,-0.7 yaw=170.73
1 charge move=0,-0.7 yaw=170.1
1 charge move=0,-0.7 yaw=169.47
1 charge move=0,-0.7 yaw=168.84
1 charge move=0,-0.7 yaw=168.21
1 charge move=0,-0.7 yaw=167.58
1 charge move=0,-0.7 yaw=166.95
1 charge move=0,-0.7 yaw=166.32
1 charge move=0,-0.7 yaw=165.69
1 charge move=0,-0.7 yaw=165.06
1 charge move=0,-0.7 yaw=164.43
1 charge move=0,-0.7 yaw=163.8
1 charge move=0,-0.7 yaw=163.17
1 charge move=0,-0.7 yaw=162.54
1 charge move=0,-0.7 yaw=161.91
1 charge move=0,-0.7 yaw=161.28
1 charge move=0,-0.7 yaw=160.65
1 charge move=0,-0.7 yaw=160.02
1 move=0,1 yaw=250.61 pitch=-31.53
1 move=0,1 yaw=245.57
1 move=0,1 yaw=240.53
1 move=0,1 yaw=235.49
1 move=0,1 yaw=230.45
1 move=0,1 yaw=225.41
1 move=0,1 yaw=220.37
1 move=0,1 yaw=215.33
1 move=0,1 yaw=210.29
1 move=0,1 yaw=205.25
1 move=0,1 yaw=200.21
1 move=0,1 yaw=195.17
1 move=0,1 yaw=190.13
1 move=0,1 yaw=185.09
1 move=0,1 yaw=180.05
1 move=0,1 yaw=175.01
1 move=0,1 yaw=169.97
1 move=0,1 yaw=164.93
1 move=0,1 yaw=159.89
1 move=0,1 yaw=154.85
1 move=0,1 yaw=149.81
1 move=0,1 yaw=144.77
1 move=0,1 yaw=139.73
1 move=0,1 yaw=134.69
1 move=0,1 yaw=129.65
1 move=0,1 yaw=124.61
1 move=0,1 yaw=119.57
1 move=0,1 yaw=114.53
1 move=0,1 yaw=109.49
1 move=0,1 yaw=104.45
1 move=0,1 yaw=99.41
1 move=0,1 yaw=94.37
1 move=0,1 yaw=89.33
1 move=0,1 yaw=84.29
1 move=0,1 yaw=79.25
1 move=0,1 yaw=74.21
1 move=0,1 yaw=69.17
1 move=0,1 yaw=64.13
1 move=0,1 yaw=59.09
1 move=0,1 yaw=54.05
1 move=0,1 yaw=49.01
1 move=0,1 yaw=43.97
1 move=0,1 yaw=38.93
1 move=0,1 yaw=33.89
1 move=0,1 yaw=28.85
1 move=0,1 yaw=23.81
1 move=0,1 yaw=18.77
1 move=0,1 yaw=13.73
1 move=0,1 yaw=8.69
1 move=0,1 yaw=3.65
1 move=0,1 yaw=358.61
1 move=0,1 yaw=353.57
1 move=0,1 yaw=348.53
1 move=0,1 yaw=343.49
1 move=0,1 yaw=338.45
1 move=0,1 yaw=333.41
1 move=0,1 yaw=328.37
1 move=0,1 yaw=323.33
1 move=0,1 yaw=318.29
1 move=0,1 yaw=313.25
1 move=0,1 yaw=308.21
1 move=0,1 yaw=303.17
1 move=0,1 yaw=298.13
1 move=0,1 yaw=293.09
1 move=0,1 yaw=288.05
1 move=0,1 yaw=283.01
1 move=0,1 yaw=277.97
1 move=0,1 yaw=272.93
1 move=0,1 yaw=267.89
1 move=0,1 yaw=262.85
1 move=0,1 yaw=257.81
1 move=0,1 yaw=252.77
1 move=0,1 yaw=247.73
1 move=0,1 yaw=242.69
1 move=0,1 yaw=237.65
1 move=0,1 yaw=232.61
1 move=0,1 yaw=227.57
1 move=0,1 yaw=222.53
1 move=0,1 yaw=217.49
1 move=0,1 yaw=212.45
1 move=0,1 yaw=207.41
1 move=0,1 yaw=202.37
1 move=0,1 yaw=197.33
1 move=0,1 yaw=192.29
1 move=0,1 yaw=187.25
1 move=0,1 yaw=182.21
1 move=0,1 yaw=177.17
1 move=0,1 yaw=172.13
1 move=0,1 yaw=167.09
1 move=0,1 yaw=162.05
1 move=0,1 yaw=157.01
1 move=0,1 yaw=151.97
1 move=0,1 yaw=146.93
1 move=0,1 yaw=141.89
1 move=0,1 yaw=136.85
1 move=0,1 yaw=131.81
1 move=0,1 yaw=126.77
1 move=0,1 yaw=121.73
1 move=0,1 yaw=116.69
1 move=0,1 yaw=111.65
1 move=0,1 yaw=106.61
1 move=0,1 yaw=101.57
1 move=0,1 yaw=96.53
1 move=0,1 yaw=91.49
1 move=0,1 yaw=86.45
1 move=0,1 yaw=81.41
1 move=0,1 yaw=76.37
1 move=0,1 yaw=71.33
1 move=0,1 yaw=66.29
1 move=0,1 yaw=61.25
1 move=0,1 yaw=56.21
1 move=0,1 yaw=51.17
1 move=0,1 yaw=46.13
1 move=0,1 yaw=41.09
1 move=0,1 yaw=36.05
1 move=0,1 yaw=31.01
1 move=0,1 yaw=25.97
1 move=0,1 yaw=20.93
1 move=0,1 yaw=15.89
1 move=0,1 yaw=10.85
1 move=0,1 yaw=5.81
1 move=0,1 yaw=0.77
1 move=0,1 yaw=355.73
1 move=0,1 yaw=350.69
1 move=0,1 yaw=345.65
1 move=0,1 yaw=340.61
1 move=0,1 yaw=335.57
1 move=0,1 yaw=330.53
1 move=0,1 yaw=325.49
1 move=0,1 yaw=320.45
1 move=0,1 yaw=315.41
1 move=0,1 yaw=310.37
1 move=0,1 yaw=305.33
1 move=0,1 yaw=300.29
1 move=0,1 yaw=295.25
1 move=0,1 yaw=290.21
1 move=0,1 yaw=285.17
1 move=0,1 yaw=280.13
1 move=0,1 yaw=275.09
1 move=0,1 yaw=270.05
1 move=0,1 yaw=265.01
1 move=0,1 yaw=259.97
1 move=0,1 yaw=254.93
1 move=0,1 yaw=249.89
1 move=0,1 yaw=244.85
1 move=0,1 yaw=239.81
1 move=0,1 yaw=234.77
1 move=0,1 yaw=229.73
1 move=0,1 yaw=224.69
1 move=0,1 yaw=219.65
1 move=0,1 yaw=214.61
1 move=0,1 yaw=209.57
1 plant move=0.11,1 yaw=135 pitch=0
1 plant move=0.11,1 yaw=131.17
1 plant move=0.11,1 yaw=127.34
1 plant move=0.11,1 yaw=123.51
1 plant move=0.11,1 yaw=119.68
1 plant move=0.11,1 yaw=115.85
1 plant move=0.11,1 yaw=112.02
1 plant move=0.11,1 yaw=108.19
1 plant move=0.11,1 yaw=104.36
1 plant move=0.11,1 yaw=100.53
1 plant move=0.11,1 yaw=96.7
1 plant move=0.11,1 yaw=92.87
1 plant move=0.11,1 yaw=89.04
1 plant move=0.11,1 yaw=85.21
1 plant move=0.11,1 yaw=81.38
1 plant move=0.11,1 yaw=77.55
1 plant move=0.11,1 yaw=73.72
1 plant move=0.11,1 yaw=69.89
1 plant move=0.11,1 yaw=66.06
1 plant move=0.11,1 yaw=62.23
1 plant move=0.11,1 yaw=58.4
1 plant move=0.11,1 yaw=54.57
1 plant move=0.11,1 yaw=50.74
1 plant move=0.11,1 yaw=46.91
1 plant move=0.11,1 yaw=43.08
1 plant move=0.11,1 yaw=39.25
1 plant move=0.11,1 yaw=35.42
1 plant move=0.11,1 yaw=31.59
1 plant move=0.11,1 yaw=27.76
1 plant move=0.11,1 yaw=23.93
1 plant move=0.11,1 yaw=20.1
1 plant move=0.11,1 yaw=16.27
1 plant move=0.11,1 yaw=12.44
1 plant move=0.11,1 yaw=8.61
1 plant move=0.11,1 yaw=4.78
1 plant move=0.11,1 yaw=0.95
1 plant move=0.11,1 yaw=357.12
1 plant move=0.11,1 yaw=353.29
1 plant move=0.11,1 yaw=349.46
1 plant move=0.11,1 yaw=345.63
1 plant move=0.11,1 yaw=341.8
1 plant move=0.11,1 yaw=337.97
1 plant move=0.11,1 yaw=334.14
1 plant move=0.11,1 yaw=330.31
1 plant move=0.11,1 yaw=326.48
1 plant move=0.11,1 yaw=322.65
1 plant move=0.11,1 yaw=318.82
1 plant move=0.11,1 yaw=314.99
1 plant move=0.11,1 yaw=311.16
1 plant move=0.11,1 yaw=307.33
1 plant move=0.11,1 yaw=303.5
1 plant move=0.11,1 yaw=299.67
1 plant move=0.11,1 yaw=295.84
1 plant move=0.11,1 yaw=292.01
1 plant move=0.11,1 yaw=288.18
1 plant move=0.11,1 yaw=284.35
1 plant move=0.11,1 yaw=280.52
1 plant move=0.11,1 yaw=276.69
1 plant move=0.11,1 yaw=272.86
1 plant move=0.11,1 yaw=269.03
1 plant move=0.11,1 yaw=265.2
1 plant move=0.11,1 yaw=261.37
1 plant move=0.11,1 yaw=257.54
1 plant move=0.11,1 yaw=253.71
1 plant move=0.11,1 yaw=249.88
1 plant move=0.11,1 yaw=246.05
1 plant move=0.11,1 yaw=242.22
1 plant move=0.11,1 yaw=238.39
1 plant move=0.11,1 yaw=234.56
1 plant move=0.11,1 yaw=230.73
1 plant move=0.11,1 yaw=226.9
1 plant move=0.11,1 yaw=223.07
1 plant move=0.11,1 yaw=219.24
1 plant move=0.11,1 yaw=215.41
1 plant move=0.11,1 yaw=211.58
1 plant move=0.11,1 yaw=207.75
1 plant move=0.11,1 yaw=203.92
1 plant move=0.11,1 yaw=200.09
1 plant move=0.11,1 yaw=196.26
1 plant move=0.11,1 yaw=192.43
1 plant move=0.11,1 yaw=188.6
1 plant move=0.11,1 yaw=184.77
1 plant move=0.11,1 yaw=180.94
1 plant move=0.11,1 yaw=177.11
1 plant move=0.11,1 yaw=173.28
1 plant move=0.11,1 yaw=169.45
1 plant move=0.11,1 yaw=165.62
1 plant move=0.11,1 yaw=161.79
1 plant move=0.11,1 yaw=157.96
1 plant move=0.11,1 yaw=154.13
1 plant move=0.11,1 yaw=150.3
1 plant move=0.11,1 yaw=146.47
1 plant move=0.11,1 yaw=142.64
1 plant move=0.11,1 yaw=138.81
1 plant move=0.11,1 yaw=134.98
1 plant move=0.11,1 yaw=131.15
1 plant move=0.11,1 yaw=127.32
1 plant move=0.11,1 yaw=123.49
1 plant move=0.11,1 yaw=119.66
1 plant move=0.11,1 yaw=115.83
1 plant move=0.11,1 yaw=112
1 plant move=0.11,1 yaw=108.17
1 plant move=0.11,1 yaw=104.34
1 plant move=0.11,1 yaw=100.51
1 plant move=0.11,1 yaw=96.68
1 plant move=0.11,1 yaw=92.85
1 plant move=0.11,1 yaw=89.02
1 plant move=0.11,1 yaw=85.19
1 plant move=0.11,1 yaw=81.36
1 plant move=0.11,1 yaw=77.53
1 plant move=0.11,1 yaw=73.7
1 plant move=0.11,1 yaw=69.87
1 plant move=0.11,1 yaw=66.04
1 plant move=0.11,1 yaw=62.21
1 plant move=0.11,1 yaw=58.38
1 plant move=0.11,1 yaw=54.55
1 plant move=0.11,1 yaw=50.72
1 plant move=0.11,1 yaw=46.89
1 plant move=0.11,1 yaw=43.06
1 plant move=0.11,1 yaw=39.23
1 plant move=0.11,1 yaw=35.4
1 plant move=0.11,1 yaw=31.57
1 plant move=0.11,1 yaw=27.74
1 plant move=0.11,1 yaw=23.91
1 plant move=0.11,1 yaw=20.08
1 plant move=0.11,1 yaw=16.25
1 plant move=0.11,1 yaw=12.42
1 plant move=0.11,1 yaw=8.59
1 plant move=0.11,1 yaw=4.76
1 plant move=0.11,1 yaw=0.93
1 plant move=0.11,1 yaw=357.1
1 plant move=0.11,1 yaw=353.27
1 plant move=0.11,1 yaw=349.44
1 plant move=0.11,1 yaw=345.61
1 plant move=0.11,1 yaw=341.78
1 plant move=0.11,1 yaw=337.95
1 plant move=0.11,1 yaw=334.12
1 plant move=0.11,1 yaw=330.29
1 plant move=0.11,1 yaw=326.46
1 plant move=0.11,1 yaw=322.63
1 plant move=0.11,1 yaw=318.8
1 plant move=0.11,1 yaw=314.97
1 plant move=0.11,1 yaw=311.14
1 plant move=0.11,1 yaw=307.31
1 plant move=0.11,1 yaw=303.48
1 plant move=0.11,1 yaw=299.65
1 plant move=0.11,1 yaw=295.82
1 plant move=0.11,1 yaw=291.99
1 plant move=0.11,1 yaw=288.16
1 plant move=0.11,1 yaw=284.33
1 plant move=0.11,1 yaw=280.5
1 plant move=0.11,1 yaw=276.67
1 plant move=0.11,1 yaw=272.84
1 plant move=0.11,1 yaw=269.01
1 plant move=0.11,1 yaw=265.18
1 plant move=0.11,1 yaw=261.35
1 plant move=0.11,1 yaw=257.52
1 plant move=0.11,1 yaw=253.69
1 plant move=0.11,1 yaw=249.86
1 plant move=0.11,1 yaw=246.03
1 plant move=0.11,1 yaw=242.2
1 plant move=0.11,1 yaw=238.37
1 plant move=0.11,1 yaw=234.54
1 plant move=0.11,1 yaw=230.71
1 plant move=0.11,1 yaw=226.88
1 plant move=0.11,1 yaw=223.05
1 plant move=0.11,1 yaw=219.22
1 plant move=0.11,1 yaw=215.39
1 plant move=0.11,1 yaw=211.56
1 plant move=0.11,1 yaw=207.73
1 plant move=0.11,1 yaw=203.9
31 charge move=-0.68,1 yaw=18.82
122 charge move=0.44,0.86 yaw=315 pitch=29.23
1 move=0,1 yaw=227 pitch=-13
3 move=0,1 yaw=226 pitch=-12
2 move=0,1 yaw=225
1 move=0,1 pitch=-11
3 move=0,1 yaw=224
3 move=0,1 yaw=223 pitch=-10
3 move=0,1 yaw=222 pitch=-9
1 move=0,1 pitch=-8
7 move=0,1 yaw=221
9 move=0,1 yaw=220
1 move=0,1 yaw=219
7 move=0,1 pitch=-9
5 move=0,1 yaw=218 pitch=-10
2 move=0,1 pitch=-11
3 move=0,1 yaw=217
4 move=0,1 pitch=-12
7 move=0,1 yaw=216
8 move=0,1 yaw=215
3 move=0,1 yaw=214
7 move=0,1 pitch=-11
9 move=0,1 yaw=213 pitch=-12
1 move=0,1 pitch=-13
1 move=0,1 pitch=-14
1 move=0,0.5 pitch=-15
1 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-17
1 move=0,0.5 yaw=212
1 move=0,0.5 pitch=-18
2 move=0,0.5 pitch=-19
2 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-22
1 grab move=0,0.5
1 move=0,0.5 pitch=-23
1 charge move=0,1 yaw=142.35 pitch=90
6 move=-0.62,1 yaw=203.47 pitch=17.04
6 grab plant move=0,-0.38 yaw=225 pitch=60.91
3 plant move=-0.48,1 yaw=257.33 pitch=0
2 charge grab move=-1,1 yaw=190.21 pitch=-60
8 charge plant move=0,-1 yaw=135 pitch=0
teleport -7,0,1.25 at 2400
2 charge grab move=0,0.75 yaw=207.29
3 charge grab move=0,1 yaw=135
3 plant move=-0.79,0.71 yaw=246.47 pitch=-1.1
2 grab move=-0.44,-0.5 yaw=180 pitch=0
6 charge plant move=0,1 yaw=135 pitch=-25.53
3 charge move=0,1 yaw=15.72 pitch=0
1 charge plant move=0.28,1 yaw=351.25 pitch=52.57
1 plant move=-1,1 yaw=35.96 pitch=35.58
7 charge grab plant move=0,1 yaw=259.39 pitch=0
2 charge grab plant move=-0.58,1 yaw=328.17 pitch=-90
8 grab move=0,-0.5 yaw=349.13 pitch=-5.81
1 grab plant move=0,1 yaw=301.04 pitch=6.96
4 grab move=-0.28,-0.5 yaw=0 pitch=86.86
2 charge plant move=0,1 yaw=195.34 pitch=89.26
1 charge grab move=0,0.49 yaw=246.95 pitch=28.34
3 grab move=0,1 yaw=156.09 pitch=76.22
5 charge grab move=-0.73,1 yaw=13.29 pitch=0
2 charge plant move=0.36,1 yaw=270 pitch=-42.65
1 charge plant move=0.86,1 yaw=351.9 pitch=90
3 charge move=0.66,1 yaw=90.21 pitch=-70.94
2 charge move=-1,0.03 yaw=117.42 pitch=0
6 move=0,1 yaw=192.35 pitch=-73.75
151 grab move=0,0.86 yaw=45 pitch=-10.53
69 move=0,1 yaw=315 pitch=73.25
103 charge move=-0.85,-0.35 yaw=163.87 pitch=-54.25
39 grab plant move=0.92,1 yaw=298.18 pitch=0
8 plant move=0.92,1
26 charge move=1,1 yaw=116.05
10 move=1,1
98 charge move=1,1
10 move=1,1
99 charge move=1,1
128 charge move=0,1 yaw=180 pitch=62.18
22 move=0,1 yaw=316.21 pitch=-90
1 move=0,1 yaw=94 pitch=1
1 move=0,1 pitch=0
1 move=0,1 yaw=95
3 move=0,1 pitch=-1
2 move=0,1 yaw=96 pitch=-2
2 move=0,1 pitch=-3
1 move=0,1 yaw=97
3 move=0,1 pitch=-4
1 move=0,1 yaw=98
4 move=0,1 pitch=-5
5 move=0,1 yaw=99 pitch=-6
2 move=0,1 yaw=100
3 move=0,1 pitch=-7
5 move=0,1 yaw=101
5 move=0,1 yaw=102
5 move=0,1 yaw=103
4 move=0,1 yaw=104 pitch=-6
2 move=0,1 yaw=105
3 move=0,1 pitch=-5
1 move=0,1 yaw=106
3 move=0,1 pitch=-4
1 move=0,1 yaw=107
2 move=0,1 pitch=-3
1 move=0,1 pitch=-2
2 move=0,1 yaw=108
2 move=0,1 pitch=-1
2 move=0,1 yaw=109 pitch=0
3 move=0,1 pitch=1
7 move=0,1 yaw=110
6 move=0,1 yaw=111
1 move=0,1 yaw=112
2 move=0,1 pitch=0
1 move=0,1 pitch=-1
2 move=0,1 pitch=-2
1 grab move=0,0.5 yaw=113 pitch=-3
1 move=0,0.5
238 charge plant move=-0.79,1 yaw=156.92 pitch=0
8 plant move=-0.79,1
38 charge move=0,0.91 yaw=8.16
1 charge move=0.63,-0.46 yaw=292.55 pitch=5.5
1 charge move=0.63,-0.46 yaw=297.49
1 charge move=0.63,-0.46 yaw=302.43
1 charge move=0.63,-0.46 yaw=307.37
1 charge move=0.63,-0.46 yaw=312.31
1 charge move=0.63,-0.46 yaw=317.25
1 charge move=0.63,-0.46 yaw=322.19
1 charge move=0.63,-0.46 yaw=327.13
1 charge move=0.63,-0.46 yaw=332.07
1 charge move=0.63,-0.46 yaw=337.01
1 charge move=0.63,-0.46 yaw=341.95
1 charge move=0.63,-0.46 yaw=346.89
1 charge move=0.63,-0.46 yaw=351.83
1 charge move=0.63,-0.46 yaw=356.77
1 charge move=0.63,-0.46 yaw=1.71
1 charge move=0.63,-0.46 yaw=6.65
1 charge move=0.63,-0.46 yaw=11.59
1 charge move=0.63,-0.46 yaw=16.53
1 charge move=0.63,-0.46 yaw=21.47
1 charge move=0.63,-0.46 yaw=26.41
1 charge move=0.63,-0.46 yaw=31.35
1 charge move=0.63,-0.46 yaw=36.29
1 charge move=0.63,-0.46 yaw=41.23
1 charge move=0.63,-0.46 yaw=46.17
1 charge move=0.63,-0.46 yaw=51.11
1 charge move=0.63,-0.46 yaw=56.05
1 charge move=0.63,-0.46 yaw=60.99
1 charge move=0.63,-0.46 yaw=65.93
1 charge move=0.63,-0.46 yaw=70.87
1 charge move=0.63,-0.46 yaw=75.81
1 charge move=0.63,-0.46 yaw=80.75
1 charge move=0.63,-0.46 yaw=85.69
1 charge move=0.63,-0.46 yaw=90.63
1 charge move=0.63,-0.46 yaw=95.57
1 charge move=0.63,-0.46 yaw=100.51
1 charge move=0.63,-0.46 yaw=105.45
1 charge move=0.63,-0.46 yaw=110.39
1 charge move=0.63,-0.46 yaw=115.33
1 charge move=0.63,-0.46 yaw=120.27
1 charge move=0.63,-0.46 yaw=125.21
1 charge move=0.63,-0.46 yaw=130.15
1 charge move=0.63,-0.46 yaw=135.09
1 charge move=0.63,-0.46 yaw=140.03
1 charge move=0.63,-0.46 yaw=144.97
1 charge move=0.63,-0.46 yaw=149.91
1 charge move=0.63,-0.46 yaw=154.85
1 charge move=0.63,-0.46 yaw=159.79
1 charge move=0.63,-0.46 yaw=164.73
1 charge move=0.63,-0.46 yaw=169.67
1 charge move=0.63,-0.46 yaw=174.61
1 charge move=0.63,-0.46 yaw=179.55
1 charge move=0.63,-0.46 yaw=184.49
1 charge move=0.63,-0.46 yaw=189.43
1 charge move=0.63,-0.46 yaw=194.37
1 charge move=0.63,-0.46 yaw=199.31
1 charge move=0.63,-0.46 yaw=204.25
1 charge move=0.63,-0.46 yaw=209.19
1 charge move=0.63,-0.46 yaw=214.13
1 charge move=0.63,-0.46 yaw=219.07
1 charge move=0.63,-0.46 yaw=224.01
1 charge move=0.63,-0.46 yaw=228.95
1 charge move=0.63,-0.46 yaw=233.89
1 charge move=0.63,-0.46 yaw=238.83
1 charge move=0.63,-0.46 yaw=243.77
1 charge move=0.63,-0.46 yaw=248.71
1 charge move=0.63,-0.46 yaw=253.65
1 charge move=0.63,-0.46 yaw=258.59
1 charge move=0.63,-0.46 yaw=263.53
1 charge move=0.63,-0.46 yaw=268.47
1 charge move=0.63,-0.46 yaw=273.41
1 charge move=0.63,-0.46 yaw=278.35
1 charge move=0.63,-0.46 yaw=283.29
1 charge move=0.63,-0.46 yaw=288.23
1 charge move=0.63,-0.46 yaw=293.17
1 charge move=0.63,-0.46 yaw=298.11
1 charge move=0.63,-0.46 yaw=303.05
1 charge move=0.63,-0.46 yaw=307.99
1 charge move=0.63,-0.46 yaw=312.93
1 charge move=0.63,-0.46 yaw=317.87
1 charge move=0.63,-0.46 yaw=322.81
1 charge move=0.63,-0.46 yaw=327.75
1 charge move=0.63,-0.46 yaw=332.69
1 charge move=0.63,-0.46 yaw=337.63
1 charge move=0.63,-0.46 yaw=342.57
1 charge move=0.63,-0.46 yaw=347.51
1 charge move=0.63,-0.46 yaw=352.45
1 charge move=0.63,-0.46 yaw=357.39
1 charge move=0.63,-0.46 yaw=2.33
1 charge move=0.63,-0.46 yaw=7.27
1 charge move=0.63,-0.46 yaw=12.21
1 charge move=0.63,-0.46 yaw=17.15
1 charge move=0.63,-0.46 yaw=22.09
1 charge move=0.63,-0.46 yaw=27.03
1 charge move=0.63,-0.46 yaw=31.97
1 charge move=0.63,-0.46 yaw=36.91
1 charge move=0.63,-0.46 yaw=41.85
1 charge move=0.63,-0.46 yaw=46.79
1 charge move=0.63,-0.46 yaw=51.73
1 charge move=0.63,-0.46 yaw=56.67
1 charge move=0.63,-0.46 yaw=61.61
1 charge move=0.63,-0.46 yaw=66.55
1 charge move=0.63,-0.46 yaw=71.49
1 charge move=0.63,-0.46 yaw=76.43
1 charge move=0.63,-0.46 yaw=81.37
26 charge move=0,-0.83 yaw=135 pitch=-81.43
8 move=0,-0.83
125 charge move=0,-0.83
2 move=0,0.22 yaw=225 pitch=85.46
2 plant move=0,1 yaw=293.54 pitch=36.54
4 plant move=-0.32,-0.71 yaw=354.08 pitch=0
3 charge grab plant move=0.46,-1 yaw=315
1 charge plant move=0.15,-0.56 yaw=34.5
2 grab move=0,0.59 yaw=270
1 move=0,1 yaw=61 pitch=-40
1 move=0,1 pitch=-39
1 move=0,1 yaw=62
1 move=0,1 yaw=63 pitch=-38
1 move=0,1 pitch=-37
1 move=0,1 yaw=64
1 move=0,1 yaw=65 pitch=-36
1 move=0,1 pitch=-35
1 move=0,1 yaw=66
1 move=0,1 yaw=67 pitch=-34
1 move=0,1 pitch=-33
1 move=0,1 yaw=68
1 move=0,1 pitch=-32
1 move=0,1 yaw=69 pitch=-31
1 move=0,1 yaw=70
1 move=0,1 pitch=-30
1 move=0,1 yaw=71 pitch=-29
1 move=0,1 pitch=-28
1 move=0,1 yaw=72
1 move=0,1 pitch=-27
1 move=0,1 yaw=73 pitch=-26
1 move=0,1 yaw=74 pitch=-25
1 move=0,1 pitch=-24
1 move=0,1 yaw=75
1 move=0,1 pitch=-23
1 move=0,1 yaw=76 pitch=-22
1 move=0,1 pitch=-21
1 move=0,1 yaw=77 pitch=-20
1 move=0,1 pitch=-19
1 move=0,1 yaw=78 pitch=-18
1 move=0,1 pitch=-17
1 move=0,1 yaw=79 pitch=-16
1 move=0,1 pitch=-15
1 move=0,1 yaw=80 pitch=-14
1 move=0,1 pitch=-13
1 move=0,1 yaw=81 pitch=-12
1 move=0,1 pitch=-11
1 move=0,1 yaw=82 pitch=-10
1 move=0,1 pitch=-9
1 move=0,1 yaw=83 pitch=-8
1 move=0,1 pitch=-7
1 move=0,1 yaw=84 pitch=-6
1 move=0,1 pitch=-4
1 move=0,1 yaw=85 pitch=-3
1 move=0,1 pitch=-2
1 move=0,1 pitch=-1
1 move=0,1 yaw=86 pitch=0
1 move=0,1 pitch=1
1 move=0,1 yaw=87 pitch=3
1 move=0,1 pitch=4
1 move=0,1 yaw=88 pitch=5
1 move=0,1 pitch=6
1 move=0,1 yaw=89 pitch=8
1 move=0,1 pitch=9
1 move=0,1 yaw=90 pitch=10
1 move=0,1 pitch=11
1 move=0,1 yaw=91 pitch=13
1 move=0,1 pitch=14
1 move=0,1 pitch=15
1 move=0,1 yaw=92 pitch=16
1 move=0,1 pitch=18
1 move=0,1 yaw=93 pitch=19
1 move=0,1 pitch=20
1 move=0,1 yaw=94 pitch=21
1 move=0,1 pitch=23
1 move=0,1 yaw=95 pitch=24
1 move=0,1 pitch=25
1 move=0,1 yaw=96 pitch=26
1 move=0,1 pitch=28
1 move=0,1 pitch=29
1 move=0,1 yaw=97 pitch=30
1 move=0,1 pitch=31
1 move=0,1 yaw=98 pitch=32
1 move=0,1 pitch=33
1 move=0,1 yaw=99 pitch=35
1 move=0,1 pitch=36
1 move=0,1 yaw=100 pitch=37
1 move=0,1 pitch=38
1 move=0,1 yaw=101 pitch=39
1 move=0,1 pitch=40
1 move=0,1 pitch=41
1 move=0,1 yaw=102 pitch=42
1 move=0,1 pitch=43
1 move=0,1 yaw=103 pitch=44
1 move=0,1 pitch=45
1 move=0,1 yaw=104 pitch=46
1 move=0,1 pitch=47
1 move=0,1 yaw=105 pitch=48
1 move=0,1 pitch=49
1 move=0,1 yaw=106 pitch=50
2 move=0,1 pitch=51
1 move=0,1 yaw=107 pitch=52
1 move=0,1 pitch=53
1 move=0,1 yaw=108 pitch=54
1 move=0,1 pitch=55
2 move=0,1 yaw=109 pitch=56
1 move=0,1 yaw=110 pitch=57
2 move=0,1 pitch=58
1 move=0,1 yaw=111 pitch=59
1 move=0,1 pitch=60
1 move=0,1 yaw=112
15 move=0,1 yaw=320 pitch=-10
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
3 move=0,1 pitch=-15
2 move=0,1 pitch=-16
3 move=0,1 pitch=-17
3 move=0,1 pitch=-18
4 move=0,1 pitch=-19
3 move=0,1 pitch=-20
5 move=0,1 pitch=-21
6 move=0,1 pitch=-22
16 move=0,1 pitch=-23
1 move=0,0.5
5 move=0,0.5 pitch=-22
3 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-20
1 grab move=0,0.5
1 move=0,0.5
10 move=-0.17,1 yaw=140.38 pitch=0
72 charge move=-0.17,1
10 move=-0.17,1
132 charge move=-0.17,1
238 charge move=0.28,1 yaw=321.39
1 charge move=0,1 yaw=180 pitch=-20.73
1 charge move=0,1 yaw=179.81
1 charge move=0,1 yaw=179.62
1 charge move=0,1 yaw=179.43
1 charge move=0,1 yaw=179.24
1 charge move=0,1 yaw=179.05
1 charge move=0,1 yaw=178.86
1 charge move=0,1 yaw=178.67
1 charge move=0,1 yaw=178.48
1 charge move=0,1 yaw=178.29
1 charge move=0,1 yaw=178.1
1 charge move=0,1 yaw=177.91
1 charge move=0,1 yaw=177.72
1 charge move=0,1 yaw=177.53
1 charge move=0,1 yaw=177.34
1 charge move=0,1 yaw=177.15
1 charge move=0,1 yaw=176.96
1 charge move=0,1 yaw=176.77
6 move=0,1 yaw=110 pitch=0
5 move=0,1 pitch=1
4 move=0,1 yaw=109
1 move=0,1 pitch=0
1 move=0,1 pitch=-1
2 move=0,1 pitch=-2
1 move=0,1 pitch=-3
2 move=0,1 pitch=-4
2 move=0,1 pitch=-5
2 move=0,1 pitch=-6
1 move=0,1 pitch=-7
2 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
1 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 yaw=108 pitch=-15
2 move=0,1 pitch=-16
2 move=0,1 pitch=-17
2 move=0,1 pitch=-18
2 move=0,1 pitch=-19
2 move=0,1 pitch=-20
2 move=0,1 pitch=-21
2 move=0,1 pitch=-22
2 move=0,1 pitch=-23
3 move=0,1 pitch=-24
2 move=0,1 pitch=-25
3 move=0,1 pitch=-26
2 move=0,1 pitch=-27
3 move=0,1 pitch=-28
3 move=0,1 pitch=-29
2 move=0,1 pitch=-30
3 move=0,1 pitch=-31
4 move=0,1 yaw=107 pitch=-32
3 move=0,1 pitch=-33
4 move=0,1 pitch=-34
4 move=0,1 pitch=-35
4 move=0,1 pitch=-36
5 move=0,1 pitch=-37
6 move=0,1 pitch=-38
7 move=0,1 pitch=-39
15 move=0,1 pitch=-40
11 move=0,1 yaw=106
6 move=0,1 pitch=-39
1 move=0,1 pitch=-38
2 move=0,0.5
3 move=0,0.5 pitch=-37
3 move=0,0.5 pitch=-36
2 move=0,0.5 pitch=-35
1 move=0,0.5 pitch=-34
1 grab move=0,0.5 pitch=-33
1 move=0,0.5
21 charge move=1,1 yaw=32.95 pitch=-68.35
8 move=1,1
101 charge move=1,1
9 move=1,1
7 charge move=1,1
1 charge grab move=-0.17,1 yaw=45 pitch=-8.85
teleport 4,-5,3
1 charge grab move=-0.17,1 yaw=39.39
1 charge grab move=-0.17,1 yaw=33.78
1 charge grab move=-0.17,1 yaw=28.17
1 charge grab move=-0.17,1 yaw=22.56
1 charge grab move=-0.17,1 yaw=16.95
1 charge grab move=-0.17,1 yaw=11.34
1 charge grab move=-0.17,1 yaw=5.73
1 charge grab move=-0.17,1 yaw=0.12
1 charge grab move=-0.17,1 yaw=354.51
1 charge grab move=-0.17,1 yaw=348.9
1 charge grab move=-0.17,1 yaw=343.29
1 charge grab move=-0.17,1 yaw=337.68
1 charge grab move=-0.17,1 yaw=332.07
1 charge grab move=-0.17,1 yaw=326.46
1 charge grab move=-0.17,1 yaw=320.85
1 charge grab move=-0.17,1 yaw=315.24
1 charge grab move=-0.17,1 yaw=309.63
1 charge grab move=-0.17,1 yaw=304.02
1 charge grab move=-0.17,1 yaw=298.41
1 charge grab move=-0.17,1 yaw=292.8
1 charge grab move=-0.17,1 yaw=287.19
1 charge grab move=-0.17,1 yaw=281.58
1 charge grab move=-0.17,1 yaw=275.97
1 charge grab move=-0.17,1 yaw=270.36
1 charge grab move=-0.17,1 yaw=264.75
1 charge grab move=-0.17,1 yaw=259.14
1 charge grab move=-0.17,1 yaw=253.53
1 charge grab move=-0.17,1 yaw=247.92
1 charge grab move=-0.17,1 yaw=242.31
1 charge grab move=-0.17,1 yaw=236.7
1 charge grab move=-0.17,1 yaw=231.09
1 charge grab move=-0.17,1 yaw=225.48
1 charge grab move=-0.17,1 yaw=219.87
1 charge grab move=-0.17,1 yaw=214.26
1 charge grab move=-0.17,1 yaw=208.65
1 charge grab move=-0.17,1 yaw=203.04
1 charge grab move=-0.17,1 yaw=197.43
1 charge grab move=-0.17,1 yaw=191.82
1 charge grab move=-0.17,1 yaw=186.21
1 charge grab move=-0.17,1 yaw=180.6
1 charge grab move=-0.17,1 yaw=174.99
1 charge grab move=-0.17,1 yaw=169.38
1 charge grab move=-0.17,1 yaw=163.77
1 charge grab move=-0.17,1 yaw=158.16
1 charge grab move=-0.17,1 yaw=152.55
1 charge grab move=-0.17,1 yaw=146.94
1 charge grab move=-0.17,1 yaw=141.33
1 charge grab move=-0.17,1 yaw=135.72
1 charge grab move=-0.17,1 yaw=130.11
1 charge grab move=-0.17,1 yaw=124.5
1 charge grab move=-0.17,1 yaw=118.89
1 charge grab move=-0.17,1 yaw=113.28
1 charge grab move=-0.17,1 yaw=107.67
1 charge grab move=-0.17,1 yaw=102.06
1 charge grab move=-0.17,1 yaw=96.45
1 charge grab move=-0.17,1 yaw=90.84
1 charge grab move=-0.17,1 yaw=85.23
1 charge grab move=-0.17,1 yaw=79.62
1 charge grab move=-0.17,1 yaw=74.01
1 charge grab move=-0.17,1 yaw=68.4
1 charge grab move=-0.17,1 yaw=62.79
1 charge grab move=-0.17,1 yaw=57.18
1 charge grab move=-0.17,1 yaw=51.57
1 charge grab move=-0.17,1 yaw=45.96
1 charge grab move=-0.17,1 yaw=40.35
1 charge grab move=-0.17,1 yaw=34.74
1 charge grab move=-0.17,1 yaw=29.13
1 charge grab move=-0.17,1 yaw=23.52
1 charge grab move=-0.17,1 yaw=17.91
1 charge grab move=-0.17,1 yaw=12.3
1 charge grab move=-0.17,1 yaw=6.69
1 charge grab move=-0.17,1 yaw=1.08
1 charge grab move=-0.17,1 yaw=355.47
1 charge grab move=-0.17,1 yaw=349.86
1 charge grab move=-0.17,1 yaw=344.25
1 charge grab move=-0.17,1 yaw=338.64
1 charge grab move=-0.17,1 yaw=333.03
1 charge grab move=-0.17,1 yaw=327.42
1 charge grab move=-0.17,1 yaw=321.81
1 charge grab move=-0.17,1 yaw=316.2
1 charge grab move=-0.17,1 yaw=310.59
1 charge grab move=-0.17,1 yaw=304.98
1 charge grab move=-0.17,1 yaw=299.37
1 charge grab move=-0.17,1 yaw=293.76
1 charge grab move=-0.17,1 yaw=288.15
1 charge grab move=-0.17,1 yaw=282.54
1 charge grab move=-0.17,1 yaw=276.93
1 charge grab move=-0.17,1 yaw=271.32
1 charge grab move=-0.17,1 yaw=265.71
1 charge grab move=-0.17,1 yaw=260.1
1 charge grab move=-0.17,1 yaw=254.49
1 charge grab move=-0.17,1 yaw=248.88
1 charge grab move=-0.17,1 yaw=243.27
1 charge grab move=-0.17,1 yaw=237.66
1 charge grab move=-0.17,1 yaw=232.05
1 charge grab move=-0.17,1 yaw=226.44
1 charge grab move=-0.17,1 yaw=220.83
1 charge grab move=-0.17,1 yaw=215.22
1 charge grab move=-0.17,1 yaw=209.61
1 charge grab move=-0.17,1 yaw=204
1 charge grab move=-0.17,1 yaw=198.39
1 charge grab move=-0.17,1 yaw=192.78
1 charge grab move=-0.17,1 yaw=187.17
1 charge grab move=-0.17,1 yaw=181.56
15 move=0,1 yaw=180 pitch=69.85
1 charge plant move=0,0.03 yaw=6.95 pitch=-40.8
6 grab plant move=1,1 yaw=242.75 pitch=-78.33
4 plant move=0.07,1 yaw=160.27 pitch=0
1 charge grab move=0,1 yaw=322.34
1 grab plant move=0,-0.04 yaw=339.05
1 grab move=0,-1 yaw=180 pitch=-60.72
3 charge grab move=0.48,1 yaw=135 pitch=0
2 charge grab plant move=0,1 yaw=42.73

entity prop:0 crate
entity prop:1 bottom
entity prop:2 top
entity prop:3 ball
entity prop:4 pill
entity prop:5 stray
event 1 bounce default
event 82 bounce default
event 164 bounce default
event 185 grab prop:2
event 187 release prop:2
event 247 bounce default
event 329 plant
event 576 bounce power meter=0.95
event 745 bounce default
event 838 bounce default
event 875 grab prop:3
event 920 bounce default
event 1008 bounce default
event 1095 bounce penalty meter=1
event 1154 bounce default
event 1326 killbox
event 1326 respawn
event 1326 prop_returned prop:3
event 1326 release prop:3
event 1327 plant
event 1331 bounce default
event 1410 bounce default
event 1492 bounce default
event 1552 grab prop:2
event 1575 bounce default
event 1662 bounce default
event 1801 miss meter=1 by=127
event 1846 killbox
event 1846 respawn
event 1846 prop_returned prop:2
event 1846 release prop:2
event 1847 bounce default
event 1928 bounce default
event 2011 plant
event 2124 bounce default
event 2205 bounce default
event 2293 miss meter=1 by=-5
event 2293 bounce penalty meter=1 released=-16
event 2351 bounce default
event 2379 grab prop:4
event 2388 release prop:4
event 2433 plant
event 2437 bounce power meter=0.03
event 2615 killbox
event 2615 respawn
event 2616 bounce default
event 2697 bounce default
event 2784 bounce default
event 2798 miss meter=1 by=2
event 2872 bounce power meter=0.27 released=-1
event 2980 bounce power meter=1 released=-1 combo=1
event 3223 killbox
event 3223 respawn
event 3224 bounce default
event 3305 bounce default
event 3327 grab prop:2
event 3387 plant
event 3567 bounce power meter=1
event 3742 bounce default
event 3743 post_coyote_bounce power meter=1 released=1 combo=1
event 3884 release prop:2
event 3993 killbox
event 3993 respawn
event 3994 bounce default
event 4027 prop_returned prop:2
event 4072 grab prop:4
event 4075 bounce default
event 4157 bounce power meter=0.75 released=-1
event 4385 killbox
event 4385 respawn
event 4385 prop_returned prop:4
event 4385 release prop:4
event 4386 bounce default
event 4468 bounce default
event 4556 bounce power meter=1 released=-2
event 4714 grab prop:2
event 4737 bounce power meter=0.22 combo=1
event 4846 bounce power meter=1 combo=2
event 4862 release prop:2
event 4922 bounce default
event 4932 bounce default
pose rider position 0:0,0,0 2:0,0.02,0 14:0,0.51,0 21:-0.02,0.8,0.31 32:-0.14,1.25,0.63 42:-0.32,1.62,0.78 53:-0.62,1.97,0.78
pose rider position 63:-0.96,2.2,0.64 74:-1.38,2.35,0.32 82:-1.67,2.37,0 97:-1.97,1.84,0 101:-2.03,1.68,0.22 112:-2.12,1.24,0.57
pose rider position 122:-2.08,0.86,0.75 131:-2,0.6,0.8 141:-1.89,0.43,0.72 152:-1.73,0.38,0.47 163:-1.52,0.45,0.05 164:-1.5,0.46,0
pose rider position 179:-1.16,0.98,0 184:-1.05,1.16,0.25 195:-0.82,1.55,0.59 205:-0.58,1.89,0.76 214:-0.35,2.19,0.8 225:-0.06,2.54,0.69
pose rider position 236:0.25,2.88,0.41 246:0.54,3.18,0.01 262:1.04,3.63,0 266:1.16,3.74,0.23 278:1.55,4.05,0.6 288:1.89,4.29,0.76
pose rider position 297:2.21,4.48,0.8 308:2.62,4.7,0.68 318:2.99,4.88,0.43 329:3.41,5.06,0 333:3.44,5.07,0 575:3.44,5.07,0
pose rider position 578:3.48,5.17,0 581:3.55,5.38,0 584:3.62,5.59,0.4 593:3.81,6.13,1.32 602:3.95,6.55,2.13 612:4.06,6.87,2.91
pose rider position 622:4.11,7.02,3.54 632:4.11,7.03,4.04 642:4.08,6.93,4.39 651:4.02,6.75,4.6 662:3.9,6.43,4.69 672:3.77,6.04,4.63
pose rider position 683:3.62,5.61,4.41 694:3.47,5.18,4.01 704:3.34,4.78,3.51 714:3.2,4.39,2.86 723:3.08,4.03,2.17 733:2.94,3.64,1.26
pose rider position 743:2.81,3.25,0.21 745:2.78,3.17,0 770:2.44,2.18,0 774:2.39,2.03,0.21 785:2.24,1.59,0.57 795:2.1,1.2,0.75
pose rider position 805:1.97,0.8,0.8 816:1.82,0.37,0.69 827:1.67,-0.06,0.41 837:1.53,-0.46,0.01 853:1.32,-1.09,0 857:1.26,-1.24,0.23
pose rider position 869:1.1,-1.72,0.6 879:0.96,-2.11,0.77 890:0.82,-2.52,0.79 900:0.68,-2.88,0.66 910:0.55,-3.22,0.4 920:0.43,-3.54,0
pose rider position 940:0.17,-4.06,0 944:0.11,-4.16,0.21 955:-0.03,-4.42,0.57 965:-0.15,-4.64,0.75 975:-0.27,-4.85,0.8 986:-0.41,-5.05,0.69
pose rider position 997:-0.53,-5.23,0.41 1007:-0.65,-5.38,0.01 1028:-0.89,-5.56,0 1032:-0.93,-5.59,0.23 1044:-1.07,-5.67,0.6
pose rider position 1054:-1.18,-5.72,0.77 1065:-1.25,-5.81,0.79 1075:-1.24,-5.97,0.66 1085:-1.15,-6.2,0.4 1095:-0.99,-6.5,0
pose rider position 1116:-0.74,-6.86,0 1123:-0.62,-7.02,0.16 1134:-0.35,-7.34,0.25 1144:-0.08,-7.65,0.18 1154:0.2,-7.97,0
pose rider position 1161:0.4,-8.18,-0.05 1162:0.43,-8.21,-0.07 1165:0.52,-8.3,0.12 1176:0.83,-8.63,0.49 1186:1.12,-8.93,0.68
pose rider position 1196:1.42,-9.22,0.74 1206:1.71,-9.52,0.66 1217:2.03,-9.85,0.41 1228:2.35,-10.18,-0.01 1239:2.57,-10.54,-0.6
pose rider position 1249:2.66,-10.82,-1.28 1259:2.67,-10.99,-2.1 1269:2.66,-11,-3.06 1279:2.71,-10.92,-4.15 1290:2.87,-10.78,-5.52
pose rider position 1300:3.11,-10.67,-6.91 1310:3.42,-10.64,-8.44 1320:3.73,-10.71,-10.1 1325:3.87,-10.78,-10.99 1326:0,0,0
pose rider position 1331:-0.01,-0.01,0 1342:-0.31,-0.36,0 1349:-0.52,-0.55,0.31 1360:-0.91,-0.78,0.63 1370:-1.25,-0.87,0.78
pose rider position 1380:-1.47,-0.89,0.79 1390:-1.53,-0.91,0.66 1400:-1.52,-0.99,0.39 1410:-1.51,-1.18,0 1425:-1.84,-1.71,0
pose rider position 1429:-1.91,-1.82,0.22 1439:-2.06,-2.01,0.54 1448:-2.14,-2.05,0.73 1459:-2.18,-1.99,0.8 1469:-2.18,-1.84,0.72
pose rider position 1480:-2.15,-1.55,0.47 1491:-2.08,-1.14,0.05 1492:-2.07,-1.1,0 1507:-1.91,-0.49,0 1512:-1.85,-0.29,0.25
pose rider position 1523:-1.73,0.15,0.59 1533:-1.6,0.55,0.76 1542:-1.49,0.9,0.8 1553:-1.35,1.34,0.69 1564:-1.24,1.78,0.41
pose rider position 1574:-1.2,2.2,0.01 1595:-1.37,3.06,0 1599:-1.41,3.22,0.23 1611:-1.51,3.71,0.6 1621:-1.6,4.12,0.76 1630:-1.67,4.48,0.8
pose rider position 1641:-1.73,4.94,0.68 1651:-1.77,5.35,0.43 1662:-1.78,5.81,0 1682:-1.64,6.63,0 1686:-1.61,6.8,0.21 1697:-1.49,7.24,0.57
pose rider position 1707:-1.34,7.63,0.75 1717:-1.17,8.01,0.8 1728:-0.94,8.4,0.69 1739:-0.67,8.77,0.41 1749:-0.39,9.09,0.01
pose rider position 1760:-0.05,9.39,-0.59 1770:0.28,9.64,-1.28 1781:0.68,9.87,-2.2 1792:1.09,10.06,-3.29 1802:1.49,10.19,-4.43
pose rider position 1812:1.81,10.24,-5.7 1822:1.97,10.26,-7.11 1832:2.03,10.35,-8.66 1843:2.11,10.55,-10.53 1845:2.13,10.6,-10.89
pose rider position 1846:0,0,0 1849:0.05,0.02,0 1860:0.49,0.17,0 1867:0.77,0.22,0.31 1878:1.2,0.21,0.63 1888:1.47,0.14,0.78
pose rider position 1898:1.59,0.11,0.79 1909:1.64,0.18,0.64 1920:1.75,0.35,0.32 1928:1.91,0.49,0 1943:2.53,0.46,0 1947:2.68,0.43,0.22
pose rider position 1958:2.95,0.38,0.57 1968:3.15,0.43,0.75 1978:3.38,0.57,0.8 1989:3.74,0.78,0.69 2000:4.17,0.94,0.41 2010:4.58,0.99,0.01
pose rider position 2013:4.64,0.99,0 2123:4.64,0.99,0 2138:5,1.47,0 2142:5.1,1.6,0.22 2154:5.4,2,0.6 2164:5.66,2.27,0.76
pose rider position 2173:5.9,2.41,0.8 2183:6.19,2.48,0.7 2193:6.52,2.46,0.46 2203:6.87,2.33,0.09 2205:6.95,2.29,0 2225:7.5,1.67,0
pose rider position 2230:7.63,1.51,0.25 2241:7.89,1.13,0.59 2251:8.11,0.78,0.76 2260:8.29,0.45,0.8 2271:8.49,0.04,0.69 2282:8.67,-0.39,0.41
pose rider position 2292:8.74,-0.8,0.01 2308:8.67,-1.15,0 2313:8.65,-1.25,0 2322:8.54,-1.48,0.18 2332:8.34,-1.81,0.25 2342:8.09,-2.14,0.18
pose rider position 2352:7.81,-2.46,0 2364:7.43,-2.78,0 2369:7.27,-2.91,0.25 2380:6.91,-3.2,0.59 2390:6.59,-3.46,0.76 2399:6.33,-3.7,0.8
pose rider position 2400:6.3,-3.73,0.79 2401:-7,0,1.25 2411:-6.98,-0.03,1.16 2422:-6.97,-0.06,0.9 2433:-6.97,-0.06,0.5 2437:-6.95,-0.05,0.46
pose rider position 2440:-7.06,-0.03,0.48 2447:-7.41,0.01,0.47 2450:-7.56,0.03,0.67 2461:-8.16,0.12,1.05 2472:-8.73,0.23,1.27
pose rider position 2482:-9.26,0.33,1.33 2493:-9.77,0.51,1.23 2504:-10.19,0.77,0.96 2515:-10.54,1.1,0.53 2525:-10.79,1.46,-0.02
pose rider position 2534:-10.96,1.84,-0.62 2545:-11.11,2.3,-1.51 2556:-11.22,2.75,-2.57 2567:-11.3,3.17,-3.8 2578:-11.35,3.59,-5.2
pose rider position 2588:-11.38,3.95,-6.62 2598:-11.39,4.31,-8.17 2609:-11.39,4.69,-10.04 2614:-11.39,4.86,-10.95 2615:0,0,0
pose rider position 2619:0.06,0.06,0 2629:0.32,0.32,0 2636:0.53,0.46,0.31 2647:0.93,0.62,0.63 2657:1.34,0.68,0.78 2668:1.79,0.66,0.78
pose rider position 2678:2.2,0.58,0.64 2689:2.63,0.43,0.32 2697:2.94,0.29,0 2717:3.42,-0.39,0 2721:3.51,-0.53,0.22 2732:3.73,-0.93,0.57
pose rider position 2742:3.9,-1.32,0.75 2752:4.05,-1.71,0.8 2762:4.17,-2.1,0.7 2773:4.29,-2.54,0.44 2783:4.39,-2.95,0.05
pose rider position 2784:4.4,-2.99,0 2804:4.53,-3.81,0 2809:4.56,-4.02,0.25 2820:4.58,-4.48,0.59 2830:4.57,-4.89,0.76 2839:4.54,-5.27,0.8
pose rider position 2850:4.5,-5.69,0.69 2859:4.49,-5.91,0.47 2870:4.52,-6,0.06 2871:4.52,-6,0.01 2874:4.55,-5.94,0 2884:4.77,-5.4,0
pose rider position 2892:4.95,-4.96,0.49 2901:5.14,-4.47,0.93 2912:5.38,-3.86,1.32 2923:5.61,-3.25,1.53 2933:5.81,-2.7,1.58
pose rider position 2943:6.02,-2.15,1.49 2953:6.22,-1.59,1.26 2963:6.42,-1.04,0.9 2973:6.62,-0.48,0.39 2979:6.74,-0.15,0.02
pose rider position 2986:6.92,0.37,0 2991:7.05,0.76,0 2999:7.27,1.38,0.87 3009:7.54,2.16,1.82 3020:7.84,3.02,2.7 3030:8.11,3.8,3.35
pose rider position 3039:8.35,4.5,3.83 3050:8.65,5.36,4.25 3061:8.94,6.21,4.51 3071:9.21,6.99,4.59 3081:9.48,7.77,4.54 3091:9.74,8.55,4.35
pose rider position 3101:9.9,9.32,4.02 3111:9.96,10.07,3.55 3121:9.92,10.82,2.94 3131:9.77,11.56,2.2 3141:9.53,12.27,1.31
pose rider position 3152:9.16,13.02,0.18 3162:8.74,13.64,-1 3172:8.26,14.22,-2.32 3182:7.72,14.74,-3.77 3193:7.07,15.26,-5.53
pose rider position 3204:6.39,15.72,-7.46 3214:5.73,16.09,-9.36 3222:5.23,16.34,-10.98 3223:0,0,0 3226:0.04,-0.04,0 3237:0.37,-0.36,0
pose rider position 3244:0.56,-0.5,0.31 3255:0.83,-0.61,0.63 3265:1.03,-0.59,0.78 3276:1.22,-0.46,0.78 3286:1.38,-0.23,0.64
pose rider position 3297:1.52,0.14,0.32 3305:1.59,0.46,0 3320:1.55,1.09,0 3324:1.53,1.25,0.22 3335:1.44,1.7,0.57 3345:1.26,2.07,0.75
pose rider position 3355:1,2.39,0.8 3365:0.67,2.65,0.7 3376:0.26,2.86,0.44 3386:-0.13,2.99,0.05 3387:-0.17,3,0 3391:-0.2,3.01,0
pose rider position 3566:-0.2,3.01,0 3569:-0.3,2.98,0 3573:-0.59,2.9,0 3576:-0.8,2.85,0.45 3586:-1.41,2.67,1.49 3596:-1.88,2.52,2.41
pose rider position 3606:-2.2,2.41,3.18 3616:-2.39,2.33,3.83 3627:-2.66,2.22,4.37 3638:-2.97,2.04,4.75 3648:-3.22,1.8,4.94
pose rider position 3659:-3.39,1.54,5 3669:-3.47,1.38,4.9 3680:-3.53,1.34,4.64 3691:-3.66,1.35,4.2 3701:-3.85,1.35,3.66
pose rider position 3711:-4.08,1.27,2.98 3720:-4.26,1.14,2.25 3730:-4.4,0.94,1.31 3740:-4.47,0.67,0.23 3742:-4.48,0.61,0
pose rider position 3745:-4.42,0.45,0 3756:-3.97,-0.34,0 3762:-3.72,-0.77,0.7 3773:-3.25,-1.54,1.82 3784:-2.75,-2.3,2.77
pose rider position 3795:-2.24,-3.05,3.55 3805:-1.77,-3.73,4.11 3814:-1.33,-4.33,4.5 3824:-0.83,-4.98,4.81 3835:-0.27,-5.7,4.98
pose rider position 3846:0.29,-6.41,4.98 3857:0.87,-7.11,4.82 3868:1.45,-7.81,4.48 3877:1.93,-8.37,4.08 3886:2.38,-8.92,3.57
pose rider position 3896:2.83,-9.48,2.88 3907:3.35,-9.96,1.95 3918:3.89,-10.31,0.85 3929:4.44,-10.53,-0.41 3939:4.94,-10.62,-1.71
pose rider position 3949:5.45,-10.6,-3.15 3958:5.89,-10.49,-4.56 3968:6.35,-10.29,-6.25 3979:6.8,-9.96,-8.28 3990:7.17,-9.55,-10.48
pose rider position 3992:7.23,-9.47,-10.9 3993:0,0,0 3996:0.04,-0.04,0 4007:0.39,-0.33,0 4014:0.62,-0.52,0.31 4025:0.97,-0.81,0.63
pose rider position 4035:1.29,-1.08,0.78 4046:1.64,-1.37,0.78 4056:1.96,-1.64,0.64 4067:2.31,-1.94,0.32 4075:2.56,-2.15,0
pose rider position 4090:2.47,-2.22,0 4094:2.43,-2.23,0.22 4105:2.23,-2.2,0.57 4115:1.96,-2.13,0.75 4125:1.6,-2,0.8 4135:1.21,-1.85,0.7
pose rider position 4146:0.79,-1.66,0.44 4156:0.42,-1.49,0.05 4157:0.38,-1.47,0 4168:-0.29,-1.11,0 4172:-0.54,-0.97,0.43
pose rider position 4183:-1.22,-0.6,1.37 4192:-1.78,-0.29,2.03 4202:-2.4,0.05,2.62 4212:-3.01,0.39,3.08 4223:-3.69,0.77,3.42
pose rider position 4234:-4.37,1.15,3.59 4244:-4.98,1.5,3.6 4254:-5.59,1.84,3.47 4264:-6.21,2.19,3.2 4274:-6.82,2.54,2.8
pose rider position 4284:-7.43,2.89,2.25 4294:-8.05,3.24,1.57 4305:-8.68,3.58,0.66 4316:-9.18,3.8,-0.42 4327:-9.56,3.89,-1.67
pose rider position 4338:-9.8,3.88,-3.09 4349:-9.96,3.76,-4.67 4359:-10.03,3.57,-6.26 4369:-10.04,3.29,-7.99 4379:-10,2.93,-9.85
pose rider position 4384:-9.95,2.73,-10.84 4385:0,0,0 4388:0.03,-0.04,0 4400:0.32,-0.45,0 4407:0.49,-0.69,0.31 4418:0.76,-1.06,0.63
pose rider position 4428:1.01,-1.4,0.78 4439:1.27,-1.77,0.78 4449:1.52,-2.11,0.64 4460:1.78,-2.48,0.32 4468:1.98,-2.75,0
pose rider position 4488:2.47,-3.43,0 4492:2.56,-3.56,0.22 4503:2.83,-3.93,0.57 4513:3.08,-4.27,0.75 4523:3.32,-4.61,0.8
pose rider position 4534:3.58,-4.98,0.69 4545:3.78,-5.35,0.42 4556:3.83,-5.67,0 4559:3.8,-5.63,0 4567:3.61,-5.27,0 4570:3.54,-5.14,0.42
pose rider position 4581:3.29,-4.63,1.56 4590:3.09,-4.21,2.39 4600:2.89,-3.74,3.17 4610:2.69,-3.27,3.81 4620:2.5,-2.79,4.32
pose rider position 4630:2.31,-2.31,4.68 4640:2.13,-1.83,4.91 4650:1.96,-1.35,5 4660:1.79,-0.87,4.95 4671:1.6,-0.33,4.73
pose rider position 4682:1.42,0.2,4.35 4692:1.26,0.69,3.85 4702:1.11,1.18,3.22 4713:0.94,1.72,2.36 4723:0.82,2.19,1.43 4733:0.81,2.62,0.37
pose rider position 4736:0.83,2.74,0.02 4739:0.9,2.84,0 4756:1.9,3.24,0 4762:2.25,3.37,0.37 4773:2.92,3.55,0.88 4784:3.6,3.68,1.22
pose rider position 4795:4.29,3.77,1.39 4805:4.92,3.81,1.4 4816:5.61,3.83,1.25 4826:6.24,3.82,0.97 4837:6.93,3.8,0.5 4846:7.5,3.76,0
pose rider position 4858:8.56,3.6,0 4860:8.73,3.57,0.34 4862:8.91,3.54,0.59 4863:4,-5,3 4873:4.06,-4.97,2.91 4884:4.23,-4.96,2.65
pose rider position 4894:4.41,-5.05,2.27 4905:4.53,-5.22,1.69 4916:4.53,-5.33,0.94 4922:4.52,-5.33,0.46 4926:4.53,-5.22,0.42
pose rider position 4929:4.55,-5.09,0.27 4932:4.59,-4.91,0 4952:5.04,-4.21,0 4956:5.13,-4.09,0.23 4967:5.27,-3.89,0.58 4978:5.28,-3.73,0.77
pose rider position 4989:5.17,-3.58,0.79 4999:5.01,-3.45,0.66 5000:5,-3.43,0.64
pose rider meter 0:0 484:0 575:0.95 576:0 876:0 973:1 1019:1 1020:0 1553:0 1650:1 1673:1 1674:0 2123:0 2220:1 2276:1
pose rider meter 2277:0 2380:0 2396:0 2411:0.16 2412:0 2420:0.04 2426:0.1 2427:0 2432:0.05 2433:0 2436:0.03 2439:0 2451:0.02
pose rider meter 2452:0.03 2455:0 2468:0.14 2469:0 2694:0 2791:1 2795:1 2796:0 2844:0 2870:0.27 2871:0 2882:0.02 2977:1
pose rider meter 2978:1 2979:0 2990:0.02 3085:1 3215:1 3216:0 3328:0 3386:0.6 3387:0 3484:1 3566:1 3567:0 3576:0.02 3671:1
pose rider meter 3742:1 3743:0 3752:0.02 3847:1 3875:1 3876:0 3885:0.02 3887:0.04 3889:0 4083:0 4155:0.75 4156:0 4167:0.02
pose rider meter 4262:1 4384:1 4385:0 4482:1 4553:1 4554:0 4715:0 4736:0.22 4737:0 4746:0.02 4841:1 4845:1 4846:0 4856:0.02
pose rider meter 4951:1 4966:1 4967:0 4981:0 4995:0 5000:0.05
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 175:0.14 179:-0.03 191:0
pose rider spring 246:0 252:0.19 257:0.16 262:-0.05 267:0.01 329:0 334:0.08 405:0.03 490:0.03 576:0.37 579:0.17 581:-0.06
pose rider spring 585:0.02 745:0.01 749:0.38 752:0.47 760:0.37 769:0.02 770:-0.04 776:0.01 837:0 843:0.19 848:0.16 853:-0.05
pose rider spring 858:0.01 920:0.01 926:0.2 935:0.17 940:-0.03 951:0 1007:0 1013:0.19 1022:0.18 1027:0 1028:-0.05 1033:0.01
pose rider spring 1095:0.01 1101:0.2 1110:0.13 1117:-0.01 1154:0.02 1159:0.1 1162:-0.05 1167:0.01 1331:0.01 1341:0.04
pose rider spring 1343:-0.01 1410:0.02 1416:0.2 1421:0.14 1425:-0.04 1431:0.01 1492:0 1498:0.2 1503:0.14 1507:-0.03 1519:0
pose rider spring 1574:0 1580:0.19 1589:0.18 1594:0 1595:-0.05 1600:0.01 1662:0 1668:0.2 1677:0.17 1682:-0.03 1694:0 1848:0
pose rider spring 1859:0.04 1861:-0.01 1928:0.02 1934:0.2 1939:0.14 1943:-0.04 1949:0.01 2010:0 2015:0.1 2058:0.03 2125:0.03
pose rider spring 2137:0.01 2138:-0.04 2144:0.01 2205:0 2211:0.2 2219:0.19 2225:-0.03 2237:0 2292:0 2298:0.19 2307:0.14
pose rider spring 2314:0 2351:0 2359:0.13 2363:0.02 2364:-0.03 2376:0 2432:0 2441:0.16 2445:0.07 2447:-0.06 2451:0.02
pose rider spring 2620:0.02 2628:0.04 2630:-0.01 2697:0.02 2703:0.2 2712:0.17 2717:-0.04 2723:0.01 2784:0 2790:0.2 2798:0.19
pose rider spring 2804:-0.03 2816:0 2871:0 2877:0.19 2881:0.16 2884:-0.01 2979:0 2985:0.28 2988:0.27 2990:0.11 2991:-0.01
pose rider spring 3229:0.03 3236:0.04 3238:-0.01 3305:0.02 3311:0.2 3316:0.14 3320:-0.04 3326:0.01 3388:0.03 3397:0.09
pose rider spring 3438:0.21 3501:0.45 3566:0.45 3569:0.33 3572:0.03 3573:-0.09 3577:0.03 3742:0 3746:0.39 3749:0.49 3752:0.38
pose rider spring 3755:0.11 3756:-0.02 3999:0.03 4006:0.04 4008:-0.01 4075:0.02 4081:0.2 4086:0.14 4090:-0.04 4096:0.01
pose rider spring 4157:0 4163:0.22 4165:0.21 4168:-0.04 4174:0.01 4389:0.01 4399:0.04 4401:-0.01 4468:0.02 4474:0.2 4483:0.17
pose rider spring 4488:-0.04 4494:0.01 4534:0.01 4556:0.02 4562:0.25 4564:0.23 4566:0.06 4567:-0.07 4571:0.02 4736:0 4740:0.35
pose rider spring 4743:0.46 4749:0.35 4755:0.05 4756:-0.02 4846:0.01 4851:0.27 4853:0.31 4856:0.14 4858:-0.12 4861:0.03
pose rider spring 4922:0 4926:0.25 4930:0.18 4932:0.08 4937:0.2 4947:0.16 4952:-0.05 4957:0.01 5000:0
pose rider standing 0:0 328:0 329:1 575:1 576:0 1326:0 1327:1 1330:1 1331:0 2010:0 2011:1 2123:1 2124:0 2432:0 2433:1 2436:1
pose rider standing 2437:0 3386:0 3387:1 3566:1 3567:0
pose prop:0 position 0:3,0,0.5 1934:3,0,0.5 1942:3.22,0.02,0.5 1961:4.01,0.01,0.54 1975:4.42,0.08,0.55 1987:4.64,0.15,0.5
pose prop:0 position 2004:4.67,0.13,0.5 2011:4.69,0.1,0.51 2022:4.74,0.04,0.51 4974:4.74,0.06,0.5 5000:4.74,0.08,0.5
pose prop:1 position 0:0,5,0.5 202:0,5,0.5 1552:0,5,0.5 1565:0,5,0.5 1580:-0.02,4.94,0.54 1603:-0.02,4.98,0.5 4716:-0.02,4.98,0.5
pose prop:1 position 4723:0.12,5,0.6 4731:0.42,4.97,0.73 4738:0.7,4.84,0.79 4752:1.26,4.54,0.64 4755:1.38,4.46,0.59 4765:1.49,4.26,0.71
pose prop:1 position 4782:1.71,3.91,0.71 4794:1.9,3.71,0.6 4800:2,3.63,0.5 4814:2.06,3.64,0.54 4831:2.05,3.61,0.5
pose prop:2 position 0:0,5,1.5 184:0,5,1.5 193:-0.1,4.9,1.54 203:-0.19,4.81,1.5 216:-0.19,4.81,1.5 922:-0.18,4.83,1.5 1551:-0.18,4.83,1.5
pose prop:2 position 1555:-0.18,4.78,1.52 1559:-0.2,4.57,1.53 1563:-0.23,4.2,1.5 1567:-0.27,3.7,1.44 1572:-0.33,3.03,1.32
pose prop:2 position 1577:-0.42,2.5,1.17 1581:-0.52,2.17,1.15 1586:-0.65,1.88,1.26 1591:-0.78,1.74,1.37 1596:-0.9,1.77,1.53
pose prop:2 position 1606:-1.15,2.05,1.88 1616:-1.4,2.42,2.11 1627:-1.67,2.86,2.21 1638:-1.92,3.33,2.14 1649:-2.15,3.82,1.9
pose prop:2 position 1659:-2.32,4.29,1.54 1664:-2.39,4.53,1.32 1668:-2.42,4.72,1.27 1679:-2.49,5.26,1.43 1696:-2.55,6.13,1.96
pose prop:2 position 1707:-2.52,6.7,2.16 1717:-2.44,7.21,2.21 1727:-2.31,7.71,2.11 1737:-2.14,8.21,1.88 1747:-1.91,8.68,1.51
pose prop:2 position 1758:-1.61,9.17,0.94 1768:-1.29,9.59,0.28 1779:-0.89,10.01,-0.61 1790:-0.44,10.39,-1.67 1800:0,10.68,-2.78
pose prop:2 position 1803:0.14,10.7,-3.21 1808:0.18,10.59,-4.07 1812:0.26,10.63,-4.76 1817:0.5,10.85,-5.6 1822:0.87,11.15,-6.42
pose prop:2 position 1827:1.36,11.46,-7.22 1831:1.81,11.62,-7.87 1835:2.28,11.65,-8.53 1839:2.72,11.56,-9.21 1843:3.1,11.35,-9.91
pose prop:2 position 1845:3.24,11.21,-10.26 1846:0,5,1.5 3326:0,5,1.5 3330:0.04,4.9,1.58 3334:0.02,4.62,1.75 3340:-0.05,4.01,1.96
pose prop:2 position 3346:-0.16,3.55,2.11 3351:-0.27,3.3,2.17 3356:-0.41,3.19,2.19 3364:-0.67,3.26,2.12 3373:-1,3.41,1.93
pose prop:2 position 3383:-1.39,3.55,1.59 3389:-1.61,3.61,1.34 3396:-1.59,3.6,1.36 3415:-1.58,3.6,1.39 3505:-1.58,3.6,1.39
pose prop:2 position 3568:-1.6,3.59,1.42 3571:-1.77,3.54,1.55 3575:-2.08,3.45,1.84 3578:-2.21,3.33,2.12 3581:-2.23,3.22,2.43
pose prop:2 position 3584:-2.15,3.12,2.74 3587:-1.96,3.03,3.03 3594:-1.41,2.85,3.67 3600:-1.08,2.73,4.16 3605:-0.92,2.65,4.53
pose prop:2 position 3612:-0.9,2.57,5 3616:-0.9,2.44,5.28 3619:-0.83,2.35,5.47 3622:-0.83,2.36,5.64 3626:-0.96,2.5,5.85 3630:-1.22,2.78,6.03
pose prop:2 position 3634:-1.61,3.09,6.17 3638:-2.11,3.32,6.29 3641:-2.55,3.41,6.37 3644:-3.01,3.41,6.43 3647:-3.47,3.31,6.48
pose prop:2 position 3650:-3.9,3.11,6.52 3654:-4.39,2.71,6.54 3658:-4.74,2.19,6.55 3661:-4.89,1.76,6.54 3665:-4.93,1.18,6.51
pose prop:2 position 3668:-4.84,0.78,6.47 3671:-4.66,0.42,6.42 3675:-4.28,0.06,6.33 3679:-3.82,-0.13,6.22 3683:-3.34,-0.15,6.09
pose prop:2 position 3687:-2.89,0.01,5.93 3691:-2.55,0.33,5.75 3694:-2.38,0.66,5.61 3697:-2.31,1.03,5.45 3700:-2.33,1.41,5.27
pose prop:2 position 3704:-2.52,1.89,5.02 3707:-2.77,2.21,4.82 3711:-3.25,2.52,4.53 3714:-3.66,2.65,4.3 3717:-4.09,2.68,4.05
pose prop:2 position 3720:-4.44,2.62,3.69 3723:-4.68,2.45,3.21 3726:-4.83,2.18,2.65 3729:-4.87,1.88,2.11 3736:-4.76,1.28,0.94
pose prop:2 position 3739:-4.72,1.06,0.49 3744:-4.67,0.78,0.5 3749:-4.45,0.37,0.53 3753:-4.27,0.06,0.68 3759:-4.01,-0.39,1.03
pose prop:2 position 3764:-3.8,-0.75,1.18 3769:-3.58,-1.1,1.49 3787:-2.78,-2.35,2.93 3798:-2.26,-3.1,3.66 3809:-1.73,-3.84,4.23
pose prop:2 position 3820:-1.19,-4.56,4.63 3831:-0.64,-5.28,4.86 3841:-0.13,-5.93,4.92 3850:0.34,-6.51,4.86 3860:0.87,-7.14,4.67
pose prop:2 position 3871:1.45,-7.84,4.29 3877:1.79,-8.24,4.04 3880:2.02,-8.51,3.9 3883:2.34,-8.74,3.8 3893:2.48,-8.82,3.69
pose prop:2 position 3903:2.62,-8.91,3.44 3913:2.75,-9,3.06 3924:2.91,-9.1,2.47 3935:3.06,-9.19,1.72 3945:3.2,-9.28,0.88
pose prop:2 position 3954:3.32,-9.36,0.02 3964:3.46,-9.45,-1.08 3974:3.6,-9.53,-2.31 3985:3.75,-9.63,-3.83 3995:3.89,-9.72,-5.36
pose prop:2 position 4005:4.02,-9.81,-7.02 4016:4.17,-9.9,-9.01 4026:4.31,-9.99,-10.97 4027:0,5,1.5 4713:0,5,1.5 4718:0.1,4.9,1.52
pose prop:2 position 4723:0.27,4.71,1.56 4727:0.49,4.46,1.55 4732:0.74,4.1,1.43 4736:0.91,3.91,1.3 4739:1.05,3.81,1.24 4744:1.46,3.66,1.22
pose prop:2 position 4748:1.76,3.61,1.24 4752:2.04,3.61,1.15 4759:2.51,3.68,0.92 4764:2.82,3.74,0.63 4768:3.07,3.79,0.52
pose prop:2 position 4772:3.32,3.84,0.55 4776:3.57,3.9,0.7 4782:3.94,3.96,1.06 4788:4.32,4.02,1.27 4796:4.82,4.07,1.4 4805:5.38,4.11,1.41
pose prop:2 position 4815:6.01,4.13,1.28 4825:6.64,4.13,1.02 4835:7.27,4.11,0.61 4838:7.46,4.1,0.49 4847:8.01,4.07,0.5 4855:8.74,3.94,0.52
pose prop:2 position 4858:9.01,3.9,0.68 4861:9.28,3.86,0.85 4871:9.43,3.83,0.84 4881:9.58,3.81,0.69 4889:9.7,3.79,0.49 4901:9.79,3.79,0.5
pose prop:3 position 0:0,-5,5.25 10:0,-5,5.17 20:0,-5,4.96 30:0,-5,4.6 40:0,-5,4.11 50:0,-5,3.48 60:0,-5,2.71 70:0,-5,1.8
pose prop:3 position 81:0,-5,0.64 84:0,-5,0.29 85:0,-5,0.24 875:0.01,-4.99,0.26 878:0.09,-4.9,0.33 881:0.17,-4.71,0.47 885:0.26,-4.36,0.77
pose prop:3 position 889:0.33,-4.06,1.19 895:0.41,-3.71,1.93 900:0.45,-3.5,2.41 905:0.47,-3.35,2.75 910:0.47,-3.28,2.94 914:0.46,-3.28,2.97
pose prop:3 position 919:0.41,-3.37,2.87 923:0.37,-3.45,2.75 927:0.32,-3.54,2.75 938:0.18,-3.82,2.94 955:-0.04,-4.23,3.47
pose prop:3 position 966:-0.17,-4.48,3.66 977:-0.31,-4.69,3.69 987:-0.43,-4.88,3.56 996:-0.53,-5.02,3.34 1006:-0.65,-5.17,2.95
pose prop:3 position 1010:-0.69,-5.22,2.79 1014:-0.74,-5.25,2.77 1025:-0.86,-5.34,2.92 1043:-1.07,-5.48,3.48 1054:-1.19,-5.53,3.66
pose prop:3 position 1057:-1.22,-5.52,3.65 1060:-1.24,-5.41,3.52 1068:-1.26,-4.91,2.82 1074:-1.25,-4.69,2.37 1079:-1.22,-4.64,2.1
pose prop:3 position 1088:-1.12,-4.79,1.72 1097:-0.96,-5.05,1.33 1101:-0.92,-5.11,1.27 1121:-0.66,-5.46,1.56 1133:-0.38,-5.8,1.66
pose prop:3 position 1143:-0.11,-6.12,1.61 1158:0.31,-6.59,1.33 1161:0.4,-6.68,1.34 1173:0.75,-7.04,1.81 1183:1.04,-7.34,2.05
pose prop:3 position 1194:1.36,-7.66,2.15 1205:1.68,-7.99,2.08 1215:1.97,-8.29,1.87 1226:2.28,-8.62,1.49 1229:2.27,-8.81,1.44
pose prop:3 position 1232:2.17,-9.09,1.45 1237:1.99,-9.68,1.49 1241:1.89,-10.03,1.44 1245:1.82,-10.28,1.34 1249:1.81,-10.42,1.18
pose prop:3 position 1253:1.85,-10.45,0.95 1260:2.05,-10.32,0.4 1268:2.43,-10.14,-0.35 1275:2.84,-10.08,-1.09 1282:3.26,-10.16,-1.9
pose prop:3 position 1290:3.68,-10.4,-2.91 1298:3.95,-10.75,-4.01 1306:4.04,-11.13,-5.2 1314:3.96,-11.45,-6.48 1322:3.77,-11.63,-7.84
pose prop:3 position 1325:3.68,-11.65,-8.38 1326:0,-5,5.25 1336:0,-5,5.17 1346:0,-5,4.96 1356:0,-5,4.6 1366:0,-5,4.11 1376:0,-5,3.48
pose prop:3 position 1386:0,-5,2.71 1396:0,-5,1.8 1407:0,-5,0.64 1410:0,-5,0.29 1411:0,-5,0.24 5000:0,-5,0.25
pose prop:4 position 0:4,-5,2 10:4,-5,1.92 20:4,-5,1.71 30:4,-5,1.35 39:4,-5,0.92 46:4,-5,0.5 2378:4,-5,0.5 2383:4.11,-4.88,0.58
pose prop:4 position 2387:4.3,-4.74,0.73 2397:4.4,-4.68,0.77 2408:4.51,-4.6,0.65 2415:4.58,-4.55,0.48 2454:4.81,-4.45,0.47
pose prop:4 position 2480:5.07,-4.37,0.35 2491:5.2,-4.33,0.25 4072:5.18,-4.33,0.26 4075:5.11,-4.27,0.3 4077:4.99,-4.16,0.31
pose prop:4 position 4080:4.65,-3.88,0.37 4084:4.06,-3.41,0.54 4090:3.2,-2.78,0.95 4097:2.35,-2.17,1.45 4104:1.65,-1.69,1.82
pose prop:4 position 4110:1.17,-1.39,2.03 4118:0.76,-1.18,2.18 4128:0.34,-1.01,2.19 4138:-0.05,-0.84,2.05 4148:-0.44,-0.67,1.78
pose prop:4 position 4159:-0.87,-0.47,1.33 4162:-1.06,-0.36,1.26 4165:-1.25,-0.26,1.27 4168:-1.44,-0.15,1.46 4179:-2.13,0.22,2.46
pose prop:4 position 4189:-2.75,0.56,3.23 4199:-3.37,0.9,3.87 4210:-4.04,1.28,4.41 4221:-4.72,1.66,4.78 4232:-5.4,2.04,4.98
pose prop:4 position 4242:-6.01,2.38,5.02 4253:-6.69,2.76,4.9 4263:-7.3,3.11,4.65 4274:-7.98,3.5,4.21 4285:-8.65,3.88,3.6
pose prop:4 position 4295:-9.26,4.23,2.9 4299:-9.48,4.34,2.58 4302:-9.52,4.31,2.33 4305:-9.47,4.17,2.07 4309:-9.24,3.9,1.7
pose prop:4 position 4316:-8.85,3.5,0.99 4322:-8.64,3.24,0.33 4327:-8.56,3.09,-0.26 4336:-8.63,2.98,-1.41 4346:-8.76,2.88,-2.82
pose prop:4 position 4356:-8.85,2.71,-4.36 4367:-8.88,2.43,-6.22 4378:-8.84,2.04,-8.25 4384:-8.78,1.8,-9.43 4385:4,-5,2 4395:4,-5,1.92
pose prop:4 position 4405:4,-5,1.71 4415:4,-5,1.35 4424:4,-5,0.92 4431:4,-5,0.5 4531:4,-5,0.5 4546:4.35,-5.07,0.43 4558:4.63,-5.12,0.26
pose prop:4 position 4562:4.67,-5.13,0.26 4580:4.68,-5.13,0.29 4596:4.64,-5.13,0.25 4922:4.64,-5.13,0.25 4925:4.66,-5.02,0.25
pose prop:4 position 4927:4.69,-4.85,0.25 4940:4.91,-3.39,0.25 4952:5.07,-2.19,0.25 4963:5.22,-1.23,0.25 4970:5.31,-0.69,0.25
pose prop:4 position 4977:5.45,-0.5,0.35 4991:5.73,-0.26,0.49 5000:5.91,-0.1,0.49
pose prop:5 position 0:-7,0,0.25 2434:-7,0,0.25 5000:-7,0.01,0.25
pose prop:0 turn 0:1,0,0,0 1933:1,0,0,0 1942:0.98,0.001,0,-0.198 1952:0.909,0.008,0.016,-0.416 1966:0.849,0.029,0.048,-0.525
pose prop:0 turn 1988:0.833,-0.001,0,-0.553 2012:0.835,0.006,0.008,-0.55 2056:0.816,0,0,-0.578 4970:0.816,0,0,-0.578
pose prop:0 turn 5000:0.826,0,0,-0.564
pose prop:1 turn 0:1,0,0,0 200:1,0,0,0 1551:1,0,0,0 1563:1,0,0,0 1585:0.999,0.04,0.001,0.022 1601:1,0,0,0.022 4716:1,0,0,0.022
pose prop:1 turn 4724:0.989,0.09,0.029,-0.113 4735:0.904,0.202,0.197,-0.32 4749:0.722,0.23,0.528,-0.382 4756:0.586,0.248,0.693,-0.34
pose prop:1 turn 4776:0.356,0.346,0.857,-0.138 4800:-0.013,0.394,0.919,0.004 4820:-0.006,0.373,0.928,-0.022 4842:0,0.369,0.929,0
pose prop:2 turn 0:0.985,0,0,0.174 200:0.985,0,0,0.174 1554:0.987,0.002,-0.003,0.16 1557:0.999,0.002,-0.002,0.039 1563:0.94,0.001,-0.001,-0.342
pose prop:2 turn 1569:0.824,0.027,0.012,-0.565 1578:0.69,0.011,0.005,-0.724 1600:0.521,0.001,0,-0.853 1669:0.158,0,0,-0.987
pose prop:2 turn 1741:-0.235,0,0,-0.972 1801:-0.526,0,0,-0.851 1808:-0.314,0,0,-0.949 1813:-0.295,0,0,-0.956 1821:-0.437,0,0,-0.899
pose prop:2 turn 1831:-0.711,0,0,-0.703 1842:-0.944,0,0,-0.331 1845:-0.978,0,0,-0.209 1846:0.985,0,0,0.174 3328:0.985,0,0,0.174
pose prop:2 turn 3338:0.918,0,0,0.398 3352:0.866,0,0,0.5 3450:0.848,0,0,0.529 3574:0.848,0,0,0.529 3577:0.889,0,0,0.459
pose prop:2 turn 3580:0.963,0,0,0.271 3585:0.995,0,0,-0.1 3590:0.939,0,0,-0.345 3597:0.851,0,0,-0.525 3609:0.773,0,0,-0.634
pose prop:2 turn 3614:0.731,0,0,-0.682 3619:0.596,0,0,-0.803 3625:0.579,0,0,-0.815 3634:0.724,0,0,-0.69 3645:0.93,0,0,-0.367
pose prop:2 turn 3655:1,0,0,0.026 3664:0.92,0,0,0.392 3674:0.675,0,0,0.738 3684:0.307,0,0,0.952 3693:-0.075,0,0,0.997
pose prop:2 turn 3702:-0.447,0,0,0.895 3712:-0.78,0,0,0.626 3717:-0.901,0,0,0.433 3722:-0.991,0,0,0.137 3728:-0.996,0,0,-0.094
pose prop:2 turn 3737:-0.966,0,0,-0.257 3754:-0.94,0,0,-0.342 3876:-0.929,0,0,-0.371 3881:-0.842,0,0,-0.539 4026:-0.835,0,0,-0.55
pose prop:2 turn 4027:0.985,0,0,0.174 4715:0.985,0,0,0.174 4721:0.995,0.058,0.01,0.075 4728:0.97,0.136,0.063,-0.194 4734:0.914,0.185,0.173,-0.316
pose prop:2 turn 4739:0.871,0.207,0.254,-0.367 4752:0.897,0.059,0.075,-0.431 4775:0.895,0.004,0.006,-0.445 5000:0.895,0,0,-0.447
pose prop:3 turn 0:1,0,0,0 876:1,0,0,0 878:0.997,0,0,-0.078 882:0.91,0,0,-0.414 886:0.749,0,0,-0.662 891:0.554,0,0,-0.833
pose prop:3 turn 899:0.352,0,0,-0.936 911:0.231,0,0,-0.973 950:0.183,0,0,-0.983 1055:0.183,0,0,-0.983 1199:0.156,0,0,-0.988
pose prop:3 turn 1225:0.156,0,0,-0.988 1227:0.233,0,0,-0.972 1232:0.607,0,0,-0.795 1236:0.77,0,0,-0.638 1242:0.852,0,0,-0.523
pose prop:3 turn 1250:0.832,0,0,-0.555 1262:0.659,0,0,-0.752 1277:0.279,0,0,-0.96 1289:-0.091,0,0,-0.996 1302:-0.481,0,0,-0.877
pose prop:3 turn 1316:-0.811,0,0,-0.585 1325:-0.943,0,0,-0.333 1326:1,0,0,0
pose prop:4 turn 0:1,0,0,0 2380:1,0,0,0 2381:0.999,0,0,-0.045 2419:0.994,-0.016,0.022,-0.107 2462:0.94,-0.162,0.285,-0.097
pose prop:4 turn 2482:0.812,-0.26,0.517,-0.073 2491:0.688,-0.31,0.654,-0.05 2508:0.699,-0.301,0.648,-0.044 4072:0.721,-0.279,0.633,-0.032
pose prop:4 turn 4073:0.736,-0.278,0.616,-0.039 4076:0.741,-0.214,0.614,0.17 4081:0.621,-0.171,0.493,0.585 4085:0.481,-0.127,0.364,0.787
pose prop:4 turn 4091:0.304,-0.072,0.208,0.927 4101:0.148,-0.026,0.075,0.986 4121:0.071,-0.003,0.009,0.997 4297:0.06,0,0,0.998
pose prop:4 turn 4298:0.105,0,0,0.994 4302:0.466,0,0,0.885 4306:0.731,0,0,0.682 4311:0.904,0,0,0.428 4318:0.982,0,0,0.188
pose prop:4 turn 4328:0.999,0,0,0.033 4349:0.999,0,0,-0.042 4384:0.999,0,0,-0.051 4385:1,0,0,0 4531:1,0,0,0 4546:0.931,0.072,0.358,-0.001
pose prop:4 turn 4556:0.774,0.12,0.621,-0.003 4560:0.688,0.135,0.713,-0.005 4576:0.641,0.134,0.755,-0.014 4595:0.714,0.135,0.687,0
pose prop:4 turn 4922:0.707,0.135,0.694,-0.002 4924:0.703,0.057,0.705,-0.08 4927:0.632,-0.189,0.682,-0.317 4931:0.404,-0.49,0.51,-0.581
pose prop:4 turn 4934:0.161,-0.64,0.299,-0.689 4937:-0.104,-0.705,0.048,-0.7 4940:-0.352,-0.674,-0.213,-0.614 4944:-0.602,-0.49,-0.509,-0.372
pose prop:4 turn 4947:-0.696,-0.271,-0.653,-0.128 4950:-0.695,-0.014,-0.707,0.135 4953:-0.598,0.245,-0.663,0.378 4957:-0.345,0.532,-0.466,0.617
pose prop:4 turn 4960:-0.097,0.665,-0.24,0.701 4963:0.165,0.707,0.019,0.688 4966:0.404,0.651,0.276,0.58 4970:0.632,0.44,0.553,0.317
pose prop:4 turn 4975:0.576,0.136,0.789,0.167 4979:0.492,-0.16,0.854,0.056 4984:0.356,-0.476,0.804,0.003 4991:0.155,-0.772,0.616,0.007
pose prop:4 turn 4998:-0.029,-0.934,0.352,0.059 5000:-0.078,-0.957,0.269,0.082
pose prop:5 turn 0:1,0,0,0 2434:1,0,0,0 2435:0.999,0,0.042,0.012 2436:1,0.001,-0.016,0.007 5000:1,0,0,0.007
pose prop:2 held 0:0 184:0 185:1 186:1 187:0 1551:0 1552:1 1845:1 1846:0 3326:0 3327:1 3883:1 3884:0 4713:0 4714:1 4861:1
pose prop:2 held 4862:0
pose prop:3 held 0:0 874:0 875:1 1325:1 1326:0
pose prop:4 held 0:0 2378:0 2379:1 2387:1 2388:0 4071:0 4072:1 4384:1 4385:0
check all 0 jSqujhaL.Y*RUIpMslXI;&C.eWN!%HVvdK;rMtvz!ppdacDrYv?zsKT;;Mn*BH&CEtvwMqlV+s//z!XyTHdeDxr.!RPcMyBRmq$%D?.Dkf@toI+gy?YtDByu
check all 40 !JqgjGIK?QYcvAidUwe-MWYbdQFOf;jxDR+XmXy-Ry.Y&qzKVgtFj%DtXDN$$%$u?eSKPyRtOd;TAEy-gOy%GpmwifqciPyb%+L%dBoFb+OxgR;*L;PYtp?q
check all 80 +vu-Y-!?fk.iK@/.*BY!$gXQMkWRTGoYxhSZq;lUml!q;jRTS!b+.PGkoG/J//$baLCZ?IMO!fe+mq+CTnvlRD%wcoZw$qRrwzLS.mhO*bzuZIDGFPnr!.ia
check all 120 eeOAlI.VxVzdFofySpQ&vu%WB%mphiEeiVdSVF@uPOWmd/FSBSbe*W+E&+eRS%DbqXaSzq%DzKtld/qLbPv?HH!iYIAUcGkwfGLjoB&bwTAnmndZczKFgyXJ
check all 160 aJcQzSKTbYfY$vsgoCBSzkX*OuXhIXKgNHhOUFoF/A!.u..rTj!$YUh.Er%fQI@VHrSohs.iAPJVn.$mASsKhVmbtsYJQ*sh+e@QYhSUPWKDPPLxayPRn!$+
check all 200 n!kDNXzJ..gUQNuQRLl@bFENurkBwwTQILOG;zc!sN+SV+?*!Vxx;xMIzdwTXuutopmfRMMz.Vn$V@!Q-MYjdmVptQCCNo/G$Utr+.oHBf$&RNGryelOKE-k
check all 240 tRE+ZvaUFNHOHi&sK+hcCoIgzjbLzcYYcN+@?TrfB+abz-xgPiL+z.hrA!opj+ahyoppAoBMxxHAesJtjfls@lVefcnWyVd?oouwGNk@Ymn*oybbLDAepcim
check all 280 IK-Kgyp.dVDUKvlSuiWthQJEsJx*Fl*;%qnbkmTbPs-aBMqbw-w$YOm!zKspHreJFMJCKEwkMMd/YW$W-yQ+qp*ndgNvQ&KOrJjqYwXEbQh$LzxKjEa**kvO
check all 320 hYjVmvewZD*e!spkuNCI?hbzWccNFeVi/R@qaIn/JRI/rWkBZdkRtIhWfqiO/x%p&lxHrhoBOhvpBXq+B*m.xnYgcSxFXfnyTP.qaWcNqvByuDBv.s$vR/V@
check all 360 BhkYVumIPMTsHb$gHwFfL;ugp!WPkBF%ijVZWoTiWK+nrdSVShuCV%*QX.cWQEkEov$ap@%SgDxZ/IKowz/.hefNw@h!BRBDDY@WuhxACtZVwuoDUBFJOhn/
check all 400 RToz!r.ygLNHUy!Rjh*-NVOlgexAX@Y-l%GsA+?**dR.XpLU@OjvGUkoEtNUfAUF.w;?rgOKCle?y&idIaPHBM?.t+s!UVGp/K&gpreRZy/b?vCCGoZKVnDE
check all 440 LWZ+/%gQj%K/CJVQfQOKQl%-Jfk&O$@GPYTcaO?iG!G.*ZFgG$gPPmq+.YJnOuaryWF&-xZPMyTmAKQJ*Y&PzIRqZVIYefG/w-Ajeb?AIa*BOvA+prNsmvnc
check all 480 eIwKhA?WpxZUCTJQA%%Llvi/vJQ!ByNwsiZFE!/Bmbvo!tGe-XeoP!MSS!SZKutUm.m?+BK?.+cQ$sYHKQ/jwYlcbtnuJNuyCmkC-RGDtjUhHt;GkFzpOwO!
check all 520 at+GJ@uMkxKliyGmlmWuMrJHJjKbQt!.pnNiDUn&wtBR&xbwWs..iXTz&Dd%sGBzLBWBYGyIWnBGXKFbLRfIo-Jm/nFUJhOn?NFsxYaTHYTyLNyr-diT?-+x
check all 560 ZwABITmfZuQb&!KtfP@hD.Gq*mLFjAs/IVWx*Drs+MVHjT+f.Kuc;CUhLLzp+kyuBj@RGZSaC/Zq$?GAaLYU?IGlCmWDEaYOMwTsBej*+vz/f!-UCdTeivnv
check all 600 ULgNPAq$wPIt;TShCHgWafXJcqUEjoV@QGBEw@AOrnSUvuUB&gfUs$eOdQ!UTkS&ShfItgslIb;R&uGf/+uZOuzICOffdZCHBES?P*+NzM;kcpN*j?KbUD.$
check all 640 !r$l!hcEiZngW@Zpn?*rpI+L?;womH+rnENYy.B/*bZaRkvHpNlZESLlSafJ/mEAfGcJPDI/+ib?io?kj?Wy-GhGkQdJ+wDh;dCativZz;qOaUMhAaCHmABK
check all 680 pHVCkYDsONuY$dfG@aoVo%uDAG&scCnczlU%FVXmo*SDCTdVffiW!tdKbj;xt*.AhiWSNzF/-OxncQCG?bEbUhSPOv?$SmnRPcN;txR*L/Qpa-bVrSFZQWuh
check all 720 .gJyH?FXLHrexGkvqcuUCGeFX%AQB$QLWnXJo!i@gC&WCP?@SXz?r@m-fWCfY%C;SB!+mrufPs+HRofAposv.ZkIlJd$$i.*eUgbAnKFaOIU?AE%E;weitoy
check all 760 Gxqcfd&HvlQwMULYUwY!nz@?uA+pAL@-eHJ$SAVwLmyzcdGINc%mTw!pQ-.kQQCvQDH;v/V*Yu+WMQzF/MdHkqCbvqN?OKCfRGwdop-OegkW-&eoxv%npych
check all 800 KolsSMbMhj/u@YW.Fw&wY+@M+hUHWz!Tial/KZQ!+vga?fYB!a*rgJCgzmxdFm-!q+GfNzkUyD$LyPLzex@CdZREdAanCyuBbaT*ch!d?CYXiIdKYQB/ptXC
check all 840 gvK@LtIE$yFO!&uUeJ%Dn;O&kh@PDJaG&wPTm/LSRoH$R@iEdqel!iisba*BAKCRLXp+fua.yHwu&Al?-z&KQugfBkfQVc&q$u/X?.WJ&&/I?Ww.&al&VF&w
check all 880 uOmeSLpCZY?nS@-qONYl%U;%mFrnCH%+aHcg.nqJoCWsUjbPeglRVojH.uk@nXZRqHiDzQh&eNpj$n$mkGAedYyxin-$OIElYebarwJ+.YR+E;lurEF&Urd$
check all 920 B-dVNxpNIBVQpLQNhRGLnkTvHx%Ckzod$QJngqtIB@pe%HGXIpzZ*$oG.dbpWZQW.nLCmQgXuOTgvtUGiLP!ut%E;YIBxjVOaD?wjV?s$xiIivDZUcbAgJsD
check all 960 LT-hDs;kaN&j%jla!pO&w/Jl@D?he-jlYxUjp@EFYmo*YrgFVhaae?ScQ/leaAcV$OUl&HtFX!xcW?$zjowS/tVDQDckw+ED/s./JIs+XJ!Umc@lB?YJ/LyC
check all 1000 DSeEmFb.Ri%fsQeFRoMs/OqIZM&S-%*IoB%Wv$My.YNoz!*Sds*ECRZOtBKAPWWH.qXy//mzuyRXTKzlC&ACCbOIcih-ymtekOjaPsvoCpVcE@MmZmJ+N/P*
check all 1040 wAK@O@WvpFHhNECFrx/VTwksFMvC;*CufOqlsS@aZfW!+!+GNvj.$@Ms;tZ?.P%bADRI.%ZMJelWLRITnktKjruVDPIwRhhFvYyiipMVz$u;/IxBo/!EO;Y@
check all 1080 IBexT*OGjr&Cg/iYhUqlmNaHIK*G;&zvxlqSjrTkLsbRO/eMv&V!WIvR%gb-yS?iymm*PtgNgnkP%sbRYSiFxhYewnqnaP+OO$T%lUPsaCVcvJec?Q$ZcLdt
check all 1120 ;%J%WenALn-FEZEGbTyYf/@fPMBwJlfMKvEdqjXHDL*IuKBhukJ+VdW$xxQ$p.i*.TZt/@WUWIinDKhh%;B-j+GpZpkQlB+QgGmW@UAJ;IfLv@Qm.aFQIxVo
check all 1160 cZy@t*AoD?KYCaPv.zY*g&W&&zJxY?alFHuNqeUcFfGBy@G$Gj+VE&JgxcQdhC!X-CoeVMjfyhjOn*E$Oiuhnd;TVcVYJ*DV$qI!R@!w$SqNcrN/Ukop/djl
check all 1200 g+u?FRSZSiU%T%pz*ZxSgLahYC//AOeij*-;bg*Dj?CLzn;dCEQTETeqBj*SRr;*lqe+q@g;sXUornrcdZXReOGtUIjoD+whjxv!L*vaymepG%STGeWhjyrW
check all 1240 lsKaS%.LgPpL-cDAvWfys?!etvxLAwPywHARVba!BLUWxbwX$XdfQvWBPy.hS?dfIc/oojFEptJY.$hgVoJT$@KuRCMLGjck-bQSrSglrZYJyhi@%PX/Y.qy
check all 1280 pISKVK+L@.bYIzgQebqCnuP-gzGfYtycLG@;k-+LO*ck/z@@cNqQWem!occzGZBaCt;YLxtVLtleo*T@CD+Yfb!TJs/uwU-h@L$R!eGrYw@mXXOFZCC?iax+
check all 1320 ZTcp-agv/qZhzVYc@A+oDCzSDyLNE-L&HxKu$jC*GCDguwdhbDxi!tAQj??wa$&u!r?+MxTm-/RvSkAwDX;Uigps-IiXZqS+qHulYJUicJDDbblH-YbSstVZ
check all 1360 oHXNpgt+!D*NO-vARwhDA*&i!aBCm+/pJTN&m.TOQRla*cOp+tQ%lIudRec&hzQ+d?Ya/AzAZ?igvqKC@fhcSdQNGB;Cyzu!pK/EtQFCouj!BwULLeacENho
check all 1400 URmNAciWZP*@dHAJdeLNn.EkIMf/IvrEBvnpXwo@lgI@kFdSqPZEiilHym?Q/PcsBTyTyV!UkiiUruxtS@SHOFyWbw%xhb%CZNF?nMsjcGdxllWvIwrEYqxW
check all 1440 ykv/ipPw-QLat/;-/eyCjPn?lAcKxhK?WPi%MJ&FF/RuAZtph*D/JBdvhPC$;GRCr/HW?QMJX&M;taVmli@e*/SvA&H$ToU*;MxWz/Yk.;F@*ujM@iwfgW$+
check all 1480 t.vrwZlgp+vfbzruKWH-+Jjg?uv$@EZGvmk!yuyQ&DTNz$bNR*vCNCQf&;cMLwTDc$pnxdYSmWtVQPzHkIxWAKypAU@iwz!fu$XmCwV;qrBONlk*VxsSlqUL
check all 1520 OTEhxRk+yeNGyD;X.y$lY&&vj/UiaUBhoYG!fjQICqY?+WzDbeCs-!MigQC$mA$GTuuXXCudTre?x;c?nxIDnZjjBbhuENnCANQUkIeSGXWuRt+oQOIvs!lv
check all 1560 yvVHRhqgJzg%YwlW!Zvd!kcUHZwdYYC%hY!rMF;uhwvyORAmKHttbWBTdBPBKWgfNjQ/FeKzZ@teIcPmmTVhS-$zEMmrlKt@e&xeF*td-rBlnyhEVjqjzWz*
check all 1600 lAU?dW$XGvGNU/O%UUcQ;%ORUuUAsri;H%lh$DW-tG*eWeLv@*ol!hqWSh*WXCZEAninAW%qTEwrF+Ux.dylNosDyA-;dqTXkrh@RZYXlsRFnBb.wGi$mGC/
check all 1640 reDru&NHOhBe?TzsDiKGKs*;GMV-zkvs.pZ!FmwIdJ$sSWZZeCCcB?xqNMJM&DmMUsriXeQLAAsYY!QWPxAkibop+vi/rNoHBlyJ$WwNaKO-hhOatwN*yOFy
check all 1680 ggLj!QeJRYzpVxgyYTvetdGSyNiTwKE?lhlJASh%DukDKbwMWB%VCzhLvZNV!vfBp-wEQGQZ-f-WDoOBdU-pxytd!.YOgCmypshmlDNDJT?$?JGQVDkXWkpK
check all 1720 MZZ?uc/kzdVgap//kVOJS$Q;$OnfQm&KaCrIr&tyCMahGsxkuiK?OcskoMN?OBZG%O&NYHruPRUcex@YeL/w$EGrrrG$PldCrnJyIx-RCkpDhQ%y$axSLj?b
check all 1760 vTc!+;ZRPXofP+NTgXFKGNc+tzbv$bxHw&qt+BckbhsytUVzK.jugSjYJF-qnaMT@lq!yRHIei!RiKMlgIU$LXjZNSsvWE?Df*ZPsVU.tvsx*iyPvxzMDQGE
check all 1800 PFMzSzaPqFl/kPkuz%Uha*cifOuENxtBxv$Xl?zhY*wXrrl.m;+@wIg;cvEk&V%zLAF%EIUujSqunCrQK!/fiZuSRE@Q?e$PvRlIt$xRyYzvCNZg?yC.UlXW
check all 1840 betxorChhGkJ+zMxhNDo/AxKdWgnmLDxHlegOiRLd-;M/VOYVfWu!HrrYZNSP-fF$JInSumA!CGo!IE?W?zyZS/j.Zm%KsrTckKCYk%pQ/gXOFVQDd/hwIwg
check all 1880 q&Xkxi/MnlEGlufc.+jwni@xrOoro;Ft@MecrJ-w;DJhhtsMN%Ncffh*&QSCGeoh!ewG&c$/vmVEOvCzBE%ImqcJMCHnijJUOtbLTogXXtKKqcojuI@tfCRJ
check all 1920 .SizcKAcAYpkBXq;OOKleJ.&aLA.$FPkuvy%nr*KILjhF@jYu&r!ofzJWNDQtRG/U;rmlOv*syOOT@o.x-DYUfbiRCpCGIK*wrGhanMb!+.i$+iaZWcnHCIv
check all 1960 wDfBry.n$f&/cyDuIS+HZ.k*Ze.ZsPusvUQ-MUKaOmmbrd.nHOiCwVt&NpdWzcJeDbD/suc?gFtQC%MORaaRTpMPnTiSeYIEEbo@rP.!sFU%qJF-wIrkHBVv
check all 2000 B&LVMc/yfLRvEInKctuEwkD!X+l!neRoQE&cxgOX*XiZrIZ-KWvpoegBHa-V/XCrpc*kRSI$wqsW%;scT@HsJFhpYuI;tV$EEvmozPP/xtS!Grc.TTrN/SL*
check all 2040 g+n?c$vMXFjaXsQpF!hu*vprVr!LEusaucOK/mgXve+V-Km;TFBLXymSX/NAmvux;G/hrZoDldMzN@WOFaFOy/Z/gcZElCcSVmjQwOyJXFWuyiHyIXe&woy-
check all 2080 aQaZSbchAr/WrBmoH.GY-HIn/SGxjwTX!zTa?@IJdbbnO.jeOXk@$&gZlTTrsgl;grncv$&WB+TzrLCl.O+vEk;vCbRimo?dEpERKizB-RPOXfEiVaD!.Ia@
check all 2120 yBI*BNvKmibYXPFCnNuoER;zlHExD$atEJ*tfleZD&.W/wP@MhzqBoII-o;rwq/WjBxsCkTTpAT$EwyTI/CNSLdJfq&IGmH!!lhlt-bj!+FFOEqwx*xgPgbF
check all 2160 qkElVs!NpMgTZxycCfBYk%bZcZcfZ/HKPKIXV!;yXhCRBzM$uwRuDyYntl?hRBbLSeUHbpqosJbf/KJwC@$SIugu/uhXKy@QMXOTLtxQJJ&K!AO-&s!hdJZ-
check all 2200 BdVHzjJkgXlnhyjE+O!fvOiU+qxKrww$fUAGssQKJOylWqnWfg$&PfvmDe$%M!IrWjjv;QfZ/K-KpMv@mEhxt+VeNouE$/koSGv?yAlDfICNGFQBJOSkLDqu
check all 2240 LUgTtRqaGrIgzbPc?SozMIWtMjvufzXtFM-.S*+fDxkn@FNNgGgAH%bpwqZro%qumvBaKwThRJMGRqlRHcBgWGxJwQFSfdrCf!sPVne+bHI&rYHAou.nVRMs
check all 2280 zflXyR;jACRUkmav$WKjSHlhAMOJwjlyvU?+PO/M/J!gHy/K;FASeqdnn$QmXj$Cwbv&A?&-TE*nh/!r/+JQEpGlLjG&wY!Vh.%IMM$zkprEhoaOzNfv$gJj
check all 2320 eWEY.FadcYukeOF@m.F!DHUrPVesoiZnRfK-bztldRI;pSUAI-iBwG!;J!LYffp;.W*/rHPVMIALX$szKX@tpi-Q?o!NKcz+G+SqwC*adQ/LEbp!Y*bjFYkg
check all 2360 CLPCwuK.N?SFnavMWuHdaCfDhttcFu?W.FBISoZqrVKSVk*P*qaxuGM.zG/yUqjZKoN@Uei+T!gRuEGcN!v!vrd/romgsknDbrgGsJmOjgZuIeuMppICBuAW
check all 2400 GXl*kmBi-*hmEOx-gfBRm!o&.fp.xnAIX+%hIu%*zhxsJ$m?emnHV.qoU?ZL.n?GMRfy@hind*n%-!&vAv-Jzu?mUmGmoioEYq%Q&aQFUCiqM-OAQhH@BP@v
check all 2440 M-zCKrW+LCw-aJobqVfTea$e-iw%QKttydkl&BYJ.+aGu-SAH?YXjaLEsN!xhwOKB$DeQB$+LaTCC+NYQ!gyYwsIg-CHtlGLCynLwFlgJshjv.FRjS?qunEi
check all 2480 /@y-HnoMGTh*tp;AFlL;-FWCmXiuoAirBqEDDrEZiY&rTcRWNqdwHwfWWKMTYMjVUYbzsFuMwOzF*$kB*qCMdNrJLm*CrphmHdltkZzlUs?xJ-IpOHhUVW*H
check all 2520 qRbYauyoT;jUgYdBoyceH+FTdtZ!Csk-?YJ+/laIE;+yLuJdYsxUN?*o!.%Tipa$MGF/aHGWPg$PUcQ-PN.Oa*kZnEAYfiZcHV-DlrQIJLbFS!XnhpyK.wsG
check all 2560 GsJNoBVpTskbhFkVIQ-sdVsD+jKeaCthMd*z!iwx&Rf!LdOdnEW?tUyrHEA&xdFixlh+cgTC/FFGygaDjOAJo$wwP%UnsjPoCckCyBz+Sk@?qC;ZRjIp$pjo
check all 2600 ;aZLutWS;+JTQXG%NJZXVtWzO*ttL-VAXDtUoK&qG%-yjubhqlhFu/mApesrbYsehKmaP@N+%.$xgQBgYr+LMmY;?Zj+?YKz@DN-QfnullW?iznTflh@*hwk
check all 2640 taoak;KeMSwoyVHjTs+ZSEeF;@v$K%m/lNDzKlzvYHHSPf$TE!C$VQd?%q-hqQUFsDC+mA.Dyg?P/XUGEUE++N-JVOGWAOs&dRYkw?aoOzgED*cY.qOxItNT
check all 2680 @dpk/kQeWrx$KbuxR.;yKzhGEij-GQyKJXUNU*WISdcrbIiwS?/y!Orava+n;xVvCN@sigwkYGz*ldjirie;R/DXvSR;;pEpuCxYW$CwR@.GvaeM;d?mFzq/
check all 2720 @.wKak$-@RWMNJIjT;JJljh?yyFLAkaugYn.@t%ihcCD&dHAIMtZyvslTITYach?E%CgzOdpneYCm+AyS!LSm;C.O*nrlmVOpeV;@Ou-?qvVLlWYxx@nje%-
check all 2760 hY%H;z?!Lol?f@&WPdofrj@&!D;NoImx&Bi+pVv;a&XjnIjWwtkQPuFOwMfFP+&wulmD&?*lKBLOtz/@aJGj!%UGmon&VidhS/r!Emd*DAK&.EOqTSs-lYbH
check all 2800 xj&F*l-hG$wMRqM@F/FE!D/aiGPkOXRYr&eYY!LGbXSMMn.lDvCxGIiQxhe&+MmVjYS.;bTN.;XuexxtbGDY-z?Z/mZbSp?DegrJ-$dWPDrAf@rrDgij-WPB
check all 2840 kS?LczD+vNbYGFQ@CT*Z!YaAqGp/UCoLZU?rE?iXSdEhcaUGtYbaJiVb@VHd?LP;gsZHWQD;H*EVqXaI%zjwVP@EUPA;E*ap!LXT;evzdVW%$ELuf/-cgXEF
check all 2880 rLHQNxwe.d@f&wB-BmaCzlCz$QcrADNiudwEuA?SHV$TjnRexc&VyfWuCBgfhVRCpwcJr+mMeqM@Q*@ihiJ;FzGE*l%awcWtZypTNN!sVHXs*AZUW@LCe!jF
check all 2920 bbMwxLrj@vaNepYtGGeXfwEXn/zWBWooQWG!Xo.uGiZBvYd@VqKy*iFydxatgfKWCAk/xu*x*IL@X&he-rI$G/Uq.JqvhVLEQb-bUHcoCrkVL?i;M/iahzUP
check all 2960 r;FXGJWth%vJWgRfeR.JJXNXVyRsCmswbTsP@EojPtv!$DKw$;X!*!QrvYRALQVsCcrTKK&pZvmyQpMW.LkGmVR&v-fgzi@i+SdG-r%QLGAxCH!qNS*NtFYf
check all 3000 GLaZXx.yaXhm*xtOW.bwUS@IqhPuCcwM.pEf/bpNscliWg%@altOQVA@yZGf!Ql!re/dKZve$Gbot!lhgxIindRWMvOHt/&eLdbsAwuR?FvvOeqN-BkQGZXG
check all 3040 WT$*VHuAGxHt;Tr;?dqohuXYZLkhn*LsEKBuAgBSj@p!eBVNn;HM;ZAUPxauPiKvaeBO/CygielYgJFOEq-zLH$vGFPNLhWpzePecBFBdzbt+iTSobzUQsap
check all 3080 pzO$r%OAViGlBK@IH+ZAWYO+yLbEfjIh*UJMgNrKcBGz+WKOVIKi;iAdX@%jwvItuNcKCqdgJC@nybgaxeFGryd$%vwEw*;LJDiKl;vLCR;KZWBy*ur+c!oT
check all 3120 yCbYl*RVQqclrezfm%udct?gBdK@TL$FbRDQ;.DoAytphBIw/QpDMvRvgfzc?CshN%luSjmYoASvOvz;M&lbLCRAELUvTb$v%quOppN?Gu+jC/UA/pmEimx&
check all 3160 eNuhy$IL!aUrsy/ocTCRP@-*H$OBI/;bJ$nwB;+IS+*zYvynicRkipQrXXX?hu@c@z?yfFpaXTDy+fxbrLXVETer&FCjNdjzIP.kDLpEjbCLIygN+SRgOGri
check all 3200 sLdAv%zPWmWAppR%kkeE*.awsL?QB;&-&;eKdQF@/JJ*Rl+fIKUoB.MElTzoPbMSbIoPfurbkhmZgC@ZnckQ*q-zS/BXGtITnqN!MtpgRplRZDpKB.tBcCQ-
check all 3240 a;;&zUAWzpdQW@RkYaNufobx!l&CzX*.KOJMDO*mXPX?MUhahMzvWcs%?od&Rupj*CvSLUaBh$LWxaPQd*Sb*qnZCxDUr?;u@V$tTAs!tprM+pIj&Bq&@U?p
check all 3280 dG.q;ChC;-CygvRhgPMSOWEK@DDQLyWFp*CgBMNbtTAbGlho%G*ta?CEzFMK-qmMLXcUtfuWnWT$ItyJJHwYRXzvVacorQzSYQd%nOf;*YiD-rYEd*sIP$-R
check all 3320 XYjFSiRuZSrNIT%$lmuer$MTiyyemNHS;?nawaj*nnhy.fSZFpvwFtt%TJW+hLoprV*Li;ucrK-gbRm.zSYIdZd&+*yhyj@fH;Cd+E@BarxxjhRnw%?y?jId
check all 3360 f!$xZEQ*M-rN.agL;&NAANDk&aZjtlK%NZKjQsglWly!qU-COMbGUluLAmwBiAbKQ%!$%fkr%en;$a?OFpHKOvqnITKEbzDKUuiNhrg&mu.AAPyiOSSOOEeO
check all 3400 GmXkkdj$GsSpBATaf?GnrufCaOyWZlacGot&iVXy@nJb!ye/Dx.*nzZ%W-T-cdpndo;YMnaCVoDkaSBubiCFLTn*ig-?pnDEkC+dGEbHtV-RJUccpyI-Hw+B
check all 3440 c*hLC%JK*%ZxBpkYw/%iGP*JwBHhsQd@UhfWgrKIEaAHwJORHmaG/OTvmsHmozLVGQbDaqb.NBWPSQN*gxzQkCLtlZiiaBfPPYVlwlqpow@vczecC$SVjnza
check all 3480 %Guqnfr+enWqvLlzNHiOZjuFWuZhnGzF/EPuhtBzZr.MsrWjE%D;Saf;K+bQxPAvjTPkWJwke$?tN-UJsxYk?*BEwbwe+tcsf$qZAdNC&aZZRo&;BTORAAbV
check all 3520 AwvNLdCb.PK+;iSW*/WEaQk.E!XdwdCvmijOhcul-F+YTijdr%fCWvV@Ezv@OQ?WHpea-vxPrrHdm-%d+wUvOCYUo&WTPgvdRiNqVr.JK!fLNmS-*FPSIgkR
check all 3560 dS+fCQT@D.Lh/Eh?VLxCOfJ@Hl&mOw&.Pqp!CwFPQuylXe@-+.bRayojXWnntpIyEbXrZ+gg$dk*uZJGo$hZxcPdT@g-diDnPgPBKC?semgQ&ZLy;EApTUkc
check all 3600 .?GSwb*B$t/xMGfDwq$b/alsMCruaeUCFUDNX?LZnOCOAxUQ/rf%;W.&V&?MURRW-QNfyBi?&V%&MjMc$D!gPe/U/fQOYt.oxkUC*M%Q.!e&xSfXKmlbRhPS
check all 3640 xMTOpuUjXF*ER+Pus%myoJ!aNwDrfAczVa+ltVZniNSw&tTFxRjp!HypDkGdD%U$+gEcH/zJs-qtmqSLnqn&cAcoteqDfIpXROZB%ZH&SeskJrqKRq+Q.UZ%
check all 3680 lmx!TvPfQzTxtT?.BNULvzyuvhmxpUAuMTA/VvWwmcdb@/*qv$j;DDAx;$c%@EMFVRx?vktK*Jk.UTlUyhSOAgNNUdtqWwe?qDVzi+/eK@KWOL-kWHYDKnkR
check all 3720 Kb?zKFuFKeNJoqZiIpp?+QaNUMpDQ*aWi-.AYQwD+?Uls@ncP?.sA/wTfRZmQdW-R.*LYqxp/BelRhvDmg$GGZUZz+$t-cO-imRB/QMS@?yjKzmzYp.auv;k
check all 3760 EB!xwCPseAcrPC&v+agFpmoGrf/HBU;hOqhs@$UXeE%fWaNxm;Mi/E;nRK!*!G.UmTPK*%MF$D./AxM%n$;kx;mkmbvgKYHODxdIFaauGLB$sDzjBfieVdqK
check all 3800 bBx+!LxYb.rYm$IcFXeeVwCfhHz;JNStdJSRWZn*IFoqaa*?RHBlGbTZiSyPjn-xOfqhRG$MYqe/z!rLLshj%$GzKUTBjMRsVC.tVAFCXpfPl-J.kL!fQX%V
check all 3840 KNp*ujICcTP$SXtdNkCsj%Afk.+IejuazifQ?bJjdiZP*nxaXtjpI/%JmU;%stG*g*jqbxarW.;nunFxT+*fugJwvtMJtdYdy+pUBGAZ@W&ikfWd/L*xcCF!
check all 3880 EvcTTIQehhDpjZSY*swQdy+MJ?gMufbRnNMFjH*$xW+XN.F;NSKl*YCqSkc$;oTvWwUPcUOKZ&TnX&OpqM+n;kWZFURta/w?JpFMi$Dcy-%!jt!UWWAEmvfL
check all 3920 cPWdYwR&G!&e@WzqDgnHlxzH?ldlj$aW..xPwn$Yx+RA@EqwVP+sVBVPUrSdH/jYr?kUVFSKyxMN%*i?!FqptanOaCt/qksFxxBPLct*/T-eTGPCTSkUIxXb
check all 3960 j*@tpaDRPrOQKhmAD;HNdz+uWEgSQLQbXZyNz@R/-Bvw;hZopG?%*$UeaYzUWXyLWtNLz-nRFSfnSOFlp?h!+GE&H+I!ln;-TgoDj;$fFtSpQE$q!gO$xxW?
check all 4000 v@/Pjn@.oPX;cVw&scPAWmfBbc;*@GPJnyl$dQrOT;joU&S*+aks?%RiE.IvgL!FxNPTsA$d$PPvF&rbIQuK-cogJkJ/Qzcd+.AUxKOFuSz$MEBoPJ&FuZOQ
check all 4040 siTbPx%BDWoWcwY.L.tbiSf$suA-DiNL%RuhlwKOO%Io.OF&nK@nnR@dKtMHJP$&?ofQ-VMO/oXpIp./s.pAJP&tMF$FoKkzQpSTKQOkvx-VoPsB.ED-I+kY
check all 4080 %xikh..eriMFJTIrwNaEgdHl&G/Rg@kKhXYAQMM;QL$?DIufqfuBUaIv$D;fjFNsvBkSCNw;M+f+rdRjkhbyXJyp?WOT;.OMIS/Ly$%n$JzSyP!BV/g.Zy&R
check all 4120 zogO*uGGyTAAxDqjE;YkI%KzDmij%F%bbkz/HFWs!!GfgnUr/?X-eiHAtQHZPufyUIJiwJKRh&sujyqoHacJWIsh%asEZtSOemEaVpFOUljRU+fsgMgL/vOb
check all 4160 ZHeQOs&KVaQhFC*@zVyo!VfB%JE.F%WXkR/sSZD/&sYBT.i;Uj.MJsLTXTSeC.hsVAR@twkN!&LXifDirAC.pdL*c&HkCyZ.kLScndEmFI+&OhFmGgFHoxsg
check all 4200 +qf@wKogRziv?S+zdm$eqnKrqgsPLjzx!iPa.bbIKiFPLx-AtDGlcPpeR%MMspNiL@hfTSd!su%/I+TDygQW/nMqCcfGUQNPn@lfIYDkR.CZUSQdX$uz!fLz
check all 4240 kiH+jqsb+/MK?Q@xJAcqa?VRO+tUwuJKCkvmUisfCQUzPd;L;%jhrbuSWuHcZ@WI.wjDgSN/JrOgta@eNjwtwFsUtOH/.oV-d+GT?so!+k&ejoID?pEOGF&R
check all 4280 JP*?$F.BQ-UFbKnFYaIQRy-yQDAHbpGL&$qU;V&p+ycWbEfy?%fRpmSlBCUjliUnTARHJ;MietpxnGTUV!Sqj-GwreMbJ&xY!gy&wOgzUXSGAy@&!-W/!Cih
check all 4320 MFjudGocjfURvNHspU;TCNvPjVxNd!R%mA+I!$DumQoVWsCYEQF-WIkpib.UcGCm$@jT!vS-*R?/zhPPMAMFXqTnkw?cb@?JH%wmPw*p&ifrJQhqWzKWWzT;
check all 4360 *DCCmK%NwFXPZwSfq!Gh!x@%+uKkxlKvF&Vovifg?JIZ+hUzSKisp$l&+fJtuyk@IcbokrQZ%ZqnLt-!O;aEuvohLR!ztlTyc-iCK$x/ht;*BhGS.H!AfTj%
check all 4400 ;-wx-/B*NRVm%&NgLh-m*/;&c.-lScCFu%HFrx*pfZdcEGc%cAsCMbQTXZbNCnn@PERLKDJmLDUdjcMo%k?IVKHabOliQxcvM/Y%LGV-IjE&$mYrtXDvjcHr
check all 4440 JBqKykvYtImYJOK-Cd$opGNyHhP$McT*evBTRNaDmct!r$ydtmEKcjBGPNHWikiN&u;W/yv+EBaf&B;IJ%G;TxCJoGqDCPb?uGwiqrfyyBfFQCtz+C-lsWI%
check all 4480 IexkEblr&mvVLeBxTrx%rVr*XtdT!Q!?aOfxz-O-nmgUj?CSuQXwhLblMjX$a;pmp*N*?hBkaIzlE*wtLSzHQ!ICf%ozK-o&SdayeGfF/+JvcwTXwUsqCgaZ
check all 4520 mDC.uO;@RxyCx/PnXY?AkTHBw%X&-cBaNalAXPYEIBPzIl%IidhQwIcxF!t?akpMuboIah.B$tjzjSl;@oGaKYHmgGAF-@+iDwmjxk-fVUV&y?nxdF&RvPep
check all 4560 ejPWu-YGENoMVg$!W%J!+Sb?/.FWPZz%jk&dyKMd%xbt;JxhTLwJTM!TqoQK@S@;rENqp?VBkX/MgdYtL;ERP$aj;&?gf.?mWtmdNWlZIktAA-Ydjihh-/%w
check all 4600 n*h&nNmfFZKNlQl/CVs$NQ?m@UpjRyKxbsl!hLOaw*VM-P.tCuyaQ;GTbrNVHe-xjDIlIxOSLLlGcaSZ@fJda!ZqHx%JyU%X&JKJEyM!EYx/oauk&YuTgApp
check all 4640 ?kV*tdEukRONOjXd%MnyESXmsp+GNft$U;@iIrgTphtGv%RucSTLIV@;aYSNtMwRkKaqaA+OYjgmVZ;lvAJWevFjV+$NXFWga@!*noZmGFlaXFEMNyMNKWr;
check all 4680 NHQyw.$LKsXu*ZGXrR;jFxUvXG;Mcqjo/z;G@BS!forqXIMqmEz&*.RL**oeBZsetSsbUf-BapHDxxMB@omz%&BObWRR--/fZXNQ+UmEuS%V!pqvpGOR&gJr
check all 4720 m!Wt!Fj;uPgI@$IdG&MzOcpt.QcLlQb!.dj&Y&R@ErWsNs?%zkDCAgKr/ckRDVyelHKFtpaJ!DXh&?B$g!I.aRpsXVI.j?kYSwfO.g.Y$&SpKg+OSKfdtn-q
check all 4760 fl+X?j@mZlrt/?WK.VVxeJGINRtBVuohtlwLW??;o.f$$aFzpG@kUPjjKUzNs@V@aM?zOQwmZ?g.uq--GBwXYnAoPaa?OVLUBcVAMxfssRsZVORZQfqY%LnZ
check all 4800 MNYK?aWUe-auQ!/THIOLrjCE&gMOnstkFgBFQ+MARsW;FfhZpl.&prndLmPAr@vfy@ZJNhmW&Eg+a+ulrJ/OT+?KTnxLZf*Qfe$kG$udc*xTvbN/gMai-qRK
check all 4840 &QmpC*MNp+a@X@?dYWElYW?@MXCCGk.cOgwM%N%oQqI-GeyrF+GrDQkiaSYKvMJzwAsJoov%JRE*oqQB$j?kss+wF*N&bHDi%nCOZzwj*rARS*yCYTPbnlhJ
check all 4880 JyvmQtAKy;iTmjYaReiUP;lPQpVWPSUU-e&l--JTokK/+czAS?%cCXcxRZOcuoT!wGQIjuIj@$SXs*lUEsmzUGx&yHQkCN*wyZyGyH&YyC-AjqZEYm&;$-U/
check all 4920 eu/rvklLmSkv*?+sLEcUxwF/!ek+nXRtosbUjWh@*C*/OGDmoYCPy-w.SDiUBmPqnNOpmoA?%XB!yKImvA@utTYPjNNmNZ@V?oxv;IPcD%L%.SRLLV-N+i/b
check all 4960 eMD?txaqEvcNsJjdOdJ.;hMX?euHXD*u-o@/JAwnYJ?VJq;nwSFfHH.qETXqS!.poHJfAFWks+ME*rNmbDHKK+Vz&mD-wmHOoayjuE$FeEwKm?ULBXSH+V/+
check all 5000 Pss
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;EI3R3Q4;2w1d3*1U1H2S2s1vyW1B1+7Z5Y3jQlcL?-83vX211IX89s7;+1X1i1N2g1h2Z2X2Y2C3c3t3x4K4E4f6t6d9W37d6t4f4E2K3x2t1c2C1Y1X1Z
check input 737 h1gN1i1X+23X3i2N2g2h2Z3X3Y4C6c17C5Y3X2Z10X6YCc1-gU1B1/t1dV1p1sZ1pzVW177;169O&XT*wYRSUD.nF*QZbjOh%a-ftKIl?+v&sZFsEyYx%nEz
check input 1271 !yn-/!rbdKHJKAbXqMEhoWq1i+pmhwoSPf%XUx*%QJG?cJakbecIKAs&amDlVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJv
check input 1391 S?Mq$sX-eCQH%NP&.kT;EqmhIsfWC4N2C&C3?3v4q7@14S7V6+4n2g!2P11!5gh1o2z1F1Mb1f1L2A3.2J9E6d!jb%pRU&uoykgX&FojabxuzPDeRuQdGTB@
check input 1587 Z%AY1ifox/q1GMZ*ElpZ$H1JUJjKoqN/XjuZTFV&UsWv!okG1fjPwz@Vbvm&pC/OrPJD-gWJodX!+ks&PYPbeTQlnike?ywX-OGgH%ZEC-tILD*.X1ZKRX;E
check input 1707 uXm&Ndor@DmGPd@Q+KjpirlHpcsykuC-!?CB!hGcLKSO@VkOA;iwM?*nQskKvQ%/UQrGCF@&wEGtZ/qwsUfR1OtkA*WhV!rdsIWePsSJe%J@DnQy/c;.wl1s
check input 1827 YNOgZrz&b1$/m-&TeMidi.M!NfrwUjASnRFRIurpErLJ%lBj&PhZUJ%/euNhGuvHZ1Ehg/Wsy!.%nStJDkF?eD%Yen-qki/q;BSY.LC&*hbgR-qu1aijncm.
check input 1947 +dv;Xk.TnMa1jHy+$ipMRN1z/oLsr/ogAhjbpvCIuPYp%n/vLaCa;@ExUfWH1MgCmZUkbWdP@f.XoyKvDT-bZ;i-WKOK-hFZHiDe%Ztr+&?UVDWBCxcEZfUc
check input 2067 @&;*K?a?vwTBC%aBeqBWaA.xDQ*lB+pRE!eZp!gwR1rU!x@AxSAxgvt1wUA29.121@n2c1eK2d2N2WC6S8;F6w4j1Y2@3n6?7E2I6Y8tYbFw&eJ1G1KkSfvh
check input 2389 A4p2.mjL6VIc2gy1.syC4M2-*T6H1J7NF3RnFQ2Od3jh-m2j1w5KR149W68%@101;e37K7ge24Q9ge96Q9ge97m127S21kHVH2Q1I1/T2/W3E4.1;7/4q4Q3$
check input 3288 .2L+2pQ1kq1u1V1?2H6/5pN1f%1sIhz236f7QA36*oTOTrfPqAP-JHDp*$@QvVC&JqCHzIpDCEaWASsgnvpuabx%-ks1yPdoJBFR;-gsBhSK&BGm$M1DSUfl
check input 3693 H$CMv$/Cx;G?*euJIczBxMFmO25B7tO123;1w!e3-/1;ca&-w-bCYihk+EwkxLAnsrLAoJM?jx;wJ%./zKHv-.fUVgqWU&UihgQ.rG!axGz/1&@BC;iOBZ.n
check input 3965 NXCPyEHm%$WXoluc1wu-1i1!l2nM+14b1X1k1i1f2t1d2v2c3B2R4z5B15iH4?2QgQV9*A70V9*A130D237shLzjykhO1.cwKlwbVC5H4?3VJc1.l1p1i1jZ
check input 4583 n1B1;Z1/1h1V1N1f1@1o1F1I1y1I1$2o1i2E1o2%2L1R2n3p2N3m3.3U4D5o6J14*10z5.?1U2F2y1ogyVA19B7VA99B8VA5ylOxi*BMpf@P+ZpXCMHceWJ1i
check input 4887 ndEMqFw/kuTBGmD;G/kSfBik@.+fsYRj!wdt;iVGpnGJ-ihwhkljA1BepB$jloMGBhRg1MVz*tiL1BNsc14DYx4b3gPRAR1%Z
check rider 0 %aLS@*ZQN?rChmY!wLWpXa?Rquwkfzt!kActTY/!WoGcR+RjOipQVktuSDBS+Zxuq1arABF.GL$JUe*?MBxlsR+U@tConDvUb/Ic!TFNA+sTI&Zg?E*i-n/*
check rider 120 $1XPSiVujBwUMTeuOwrlXafpBk!LlQIV/H+yD$cPKC/*WqufPd?Lx&sDr;Pa;oWDmCR$jDoElMBnA+elTRGdXbaSXIlzdZDaleNygZOwO$tCvjT&BrIWwZ;+
check rider 240 fgfcey$%rOvgJcIVSdzGlG!lyf%FmRzE@;r-GcaFEhR/d@$/QMW@JWz!b1.bVcrWEOM.kZJeFGk!inSMln1*Vx?@WaLeu-CPADa1%!WFHOY.cfrxZ%pnwC.x
check rider 360 zwxXT-x+LsyeBxO.yv;GIue;Btkl?ZY+p.?k@UwR?md&IEYb$QityWec!seZgWvudpIF+.EYuBKgmzM%+NxNZ*rTBKH%l+kdnJ;jScdYbUtphmSgKUxO-!BX
check rider 480 FCPCNi+tE/Xel.cozoksPSb$EJaM1.fK*HW*+sAmBymf%Zv1nD.iRXJDIDiZYhXjin?JETey?STI@DKJMbFAWdt@+pfHobdMyzmZbTdFLOZzH*ybHaZovmJi
check rider 600 yLH.mUC+j/xsj!;bUocRa$/e$*KFhOQfoe%o!rFv1TfHha?oBRJcuFhohUxITuDGoEa*l+hw%w$Qo!mbJaRgB!vpynfbV-lt1Q@ZMNecHeTaLDIBmEGjHbcq
check rider 720 Vr1/njfzy!r&1nfWqidXV-SDrEvdgKWUNKckH@;TpobWJXpntwc1IWsBdlc+?RNVaD;srXoIOUFCU*kEW@HWe+RtNiVB1EqBq%O%qLIT&C!-woDmvO*@qcPE
check rider 840 C.acI&$Y!SFhmoj;ktaAlR.?DjaH%x%SkAR1LRK$HmX.BbpyIzAEloed-%QPToiyBGylWgGy%CRfnSpUQaDc;*w@KsNbuxY.ZNtodDqvuXYdsdY@hTqB;d;b
check rider 960 RWghdRPoWHoEA@ThkAE;v+B%KtARcur.fuSGQXKQ.LdJ&Jn$UNWgLIfqS@&%qMzfIWzt&FlGNEhxrOsMYZW?&hDlMWA;D;z;Tx*f-UOEB?*Bd1jHQOuW&eqK
check rider 1080 Gpz?DaG%aPYJ-HmANIaUIb-NGhusA.Kf1/$Nq$AET;N.PwR@jlwdX%LqxfdFnVLp?U@zVvtQ.lYvoxX*uEvFAgXWPGVMD+s&gYwX;QHMuQeKCIqWOXMdVUd;
check rider 1200 T$n+POUy.LR?;nGvM?w-F.EVL&FBqjWc?DLA-meR-cM%qJPR*+.pbYm+IQbcEKco&W+BqdFBTC-$Pk+NhIhsvH!SCtlAEY?gm.JD&2HIfq1Oe%DYStyB$%/t
check rider 1321 w1X&O%SB.ABeawhTUSCgJMRqmZIKtozRbuh+LS;.O.q1.dMDJ@IDa$Fx1PwmUxRdtnV/V.nhNg-wPt$cjkKOTAczJuYaLDt-o.*!CgSy?eXRn$H*dlKnGLOW
check rider 1441 SEjqgw!I-rZ?qNPbxYQ&Acqg-KQl$-br!YQXdLEApgJaTYPOpbXbKcw$yZ?T?EyhOeIz;RcFdh@tY!gIKIyOp.aySX*rilIRtUWfVqf1gijheNGvFLauIS@K
check rider 1561 !;k.wr!CPdrUKePFisEWeLDhkZWizWJ.fs&JugtLidEXxUGKZ/@T!proX@;+ZFzrybn&ntgslCwhnpEM$rpm1VozvJQfLy%$UXFXvC?LkZbVFOj;SQy*kQWv
check rider 1681 Q;WGlJngn/Wqxs-Hh!LUNXUGAvudTv?1fnknwxmapDeF$NzIGjBF+hRBA@bsS;i*%eA*jB+spZq*!KBocBPQpYTEfyzeXdj*WNkq&dN@QcPaOZ$UdUP+K*&M
check rider 1801 h.+WClxvWpbTLa?IkQw+OsmwdyGlwHmbtv@DpL.%MFlXv%IxaGjpOHJc+PODxPOVyVAnIi;qyk/qWH%Ou!1MvIBPMzQGq;Cs!x1Fi!VDjk?EpUAJraZoB.Nb
check rider 1921 J?hzO.pBqmeOFXWgN*q!K&pf+P%xHMrgFZ$dIWT;n@$YgQzodajO.NDZ+Cdfbd+X&a%&.bSlAfn$mhvF*u%b*pKSy1MJiKbUj1.IQXZdYM?nMnIKXJvyRGxu
check rider 2041 z@.j/@OFLxFlCFTnIAYVMYboeOHwl/VzLXtSmV-!LbZD1+ZVroHaFeuXDm@Yh$KhRFsEoRBqU?D;.Fa;N-!kBruKjE$;OJrXw+NP-&nx1TUf$IsOK@S/c$@D
check rider 2161 FP&mNZokmqdQbGmKH!-TzadGNn-k!j@LHUCBgRYaPjTQzxKHFqjxzKQym@$GMWGJ@UvBCf*$MLQYs*IM?ij-cNrW+cEds/th;uhlIg;mEOhpjEKkRme*HR*J
check rider 2281 r!hN!iSr.jLH$bW?fNAQG;!1?!JXSjsOcgq?zZ$G!AKC!+NKd/GM1RId%ODm$ATwPQ1GjfI/tPd!CA&iqnkqLwtKY2FuI+*@IOWdSs;Ui!fc!?q!@a&n-tF%
check rider 2402 +!g$JNDiSUj*%lTDhVu?/pl%&UdDLMs;z/iY%qBE!fyHBjZ;OFBVl-JeEXzPJFqrGWlNLdfjZGR@.E@SFnlJOsMmBzKaAz*osyw+.kt/IUQOohkPVQjKTJ1i
check rider 2522 kSBAg@TZaOQoa?PofBhqFQ.vIC@N1QzNckZdbd$1OPVb.T/ojsiLJs!XiM!rwp!J/@Xf;.cfgh1KHeKpl?cpUEC!udJZT%peTaS/&W/q*uIN*I&SajJLoD$b
check rider 2642 X!MtmaV@sS1xq/ZUB@eUG*j.Q$CvEqPjBxRntq/@1LfZzRYWfEyK$H*P+W1s!K!MBv/qULewM$qTHR%jHVs-LxyIHmPyCNc-BSFGEP-nRN&eFhlivGS/h.+l
check rider 2762 VlUgqjne&D!a.*%F!na*J&vKY$+%I1VngDUSaIM$fV%E$mGIBnlm/BgcH?H&eQ/Q1N%L1DRsczMZTlH$mgABxwruH*-ofXONA-LV.NCFYaOGWrX+S+RMTQtN
check rider 2882 yCbpNfqxbN&SGL%YwsDZ;$HNgd$;DP&gaQN-skRo-MatMZSdJZGn&@!BRTUdD?n$sbQ?Y$nzLfdRtJohac&FPXGzmRkiS?Xjsoz.e@+zK1a/1GCsiOEQSeAV
check rider 3002 MfezbxIMDs.sWO$z@oZVpmMoIVhaNk1XxjXTc$eN;nbFO$h.SJj*TkbYhCuDktIZGE.B*Qj$!kOzt+lzKFQLoaSN@VJt!HTgSKOF&VqR$AxZgNuhV-TVMWSe
check rider 3122 ujPkAJtTJrYTqIZ%N@hHYfO$hp.cM?EZVCugt+ec.XUN1WiNHOdS!Q!-og&Z*STUAKRghbco/l;MlrXGZvUM;vzZnI-kR@dvhqCEz%LhislQ;HcPE+G1m$t$
check rider 3242 HIqthHW%phxC+!FzWVW.lZxhr+qTUYFIZEtSWRNMQuqFUxjfuHS+x.ie@-Wp-X&d%lsOWdwn/FUMIDZJ%mHf&Qal+xp-fhQ+cgR;oJVfRukzm+EklQUv;u*+
check rider 3362 wiGtxA-&JGFwNTKUNAz.qX%AaSt$sTF.qAuCeIzDLG1lpcwqLyh@&Py;GsZ1jCqap@$@$wqrCzk.*eNYQKr&Tm*1YnSIUuLsrimDUAoxUp.qehjfXHxFc%h%
check rider 3482 Vdq!R?yXpagU+M*vMyVJapQYHF1L1qQwVjMcPUpRgM%yu*ikYrhusERofxdomTv-*+iWQmsrFNacse+NeTSV1l-f*D/juH*.ijeT+Qh?rwJx&CzWCyCfkzs*
check rider 3602 C*ABwsc.!VF?PQC@MvNZDRWlcYyA.l+r;.BxMxbH$tynSBYTcr$Yn-OTCykY%LxvJcM&gaGW%SQxPFb$pETn!wl&xR-GBCLulW%micL.S1g1-jdHF%oxEKPT
check rider 3722 ?/aFqDGCvqj+QnDOBULSjCAb+g1eWhTrCrD+W@IYjzj!/JQEP@-IKFk&O@w-LgBnl.bVeEfPRGDe!KdqXQ1s-En!JK-Zr&kQWFTg-dFb$JnLg$wSJ$WP@dON
check rider 3842 q!Jawc%JGj1-vTQGpi&m?lMO;Iy+hldix.SdRYkSCBdJiXT/&v1@yj&bW1SV.1ADFdoQa!am?;l;wvc;oWoZ&yA/u&Kg@sRSyUsicRAbh-*ZuAUPGnGdA%?u
check rider 3962 P;K-Afo+vYqC!;unue1RASA/TQFDSoN%?*1r*p@+LSO%X*SOV+/HT$PqJvCQLzDeHKF@.p;vt$1f1ZJnVbqAEVJI?Yp.i?ptzPqE!/*M@HGk%ipk%HP$?iTP
check rider 4082 tIWmN!UQS@SBAzmO-kCWv*AFgdlGmgTbu/phUSmGL1cYGZyYDMIGVvpNlvTCUr.iI@qmD!m*GsuP-cXHXpmn+@RdGD@P&?DYRj%micxlGZHcMRsUOQ+k!Q&f
check rider 4202 b.C%.GBx*1dWm+-lecnPE1Dun$;aVYMZjqloOLt-?1+Dq$xrdAzIKctyY!*J/nxmVcvlWCWTwH/@?pb1fTswI?BQHr/sMoxQJoR?zmwPbBOW/BQRFqZrR.yB
check rider 4322 -cCytNClorN1ai%HvM!t$nJQjzvrF&%Zs/ZmIOELBUho.gfFAZ!ysdUEAIMyg?X%RZUlj+jsF&wYbRI$bn&Zy%F@Ur1$sypet$Ikg%jYokzjJsayTGJn$ZXO
check rider 4442 &.NjYbqicp1Qsv*aL&yZqY;hAnagGJErm;EujpmL.Lwml/rLr.A+RjAUXchkQ1%OGP-s?wtwrkLlwyeEqt?nIv&+jNjEnaywQBaeA*GTWBzNF*jByPpYzF$X
check rider 4562 hlfkYaM?!riX?t/dh%wS$C.fgjJ1f?-;uyfQDCnmOuLJ-htwZdCXwyqp@dLA*L*CyUuG-hMFcLjbtKxut%IJn/EZTWr@;Gw1XjGBIOGApEGmiIhzRYB1&xke
check rider 4682 zho-yp&Zsap+ulL-Hk1eKMWJ+dV1Ka+JV+pbNS!EzNL;M;Nepvc;jh%o*qM*frDAbFgpk@JfEuHx@eiZ;xi*TvXKjQDqUxAj!E@Brjo&FcYwqAFTr@-;na/x
check rider 4802 Id+GzXPtfQxnNx-Pnr%.Pf?AZ!wkQq.htqpJ.*cftA%M!hNa&f/pjblHWRGNmDGhRj+-xpbCGoaiB;o*odQwJjqjZ@*!EoR%bFSEpz$iTRhTcIlPstKCkQOL
check rider 4922 /NwiCfnPlf/mgzD%b?BzJuyn&Gvi;m1PtghZ&lXtmikHG/ToIbWUD1vCO/MsJXdPH1z%vCzQ$LfR*Lc
check timing 0 bt%Ir%WK%ySfjZ68InR-VFkvJLoC@69X;oJsKXC$uC@H70%ZaWEROcrXYCn69@dKEWz-g?a@YL!TC;-&gChvKp;lINwq?zfDeVxzwRjIXpfJNqUwtgeZfy+v
check timing 388 GLHqHVwe;Jq-iUuITn;.n*uzYj$1ROSRsyI-cqz?rw?srEOo?WpXeDwir$;-yNHd-cfydcmRMwAFNzFu/B1bKgAepkYExjX-aHL?BqOy%AcDTjqluPskerOs
check timing 508 Cdt&.iXKIb&r/d$XHvUZlfwGD.x%tuEtywRFRuzaH;jr+radSTr@On!&.EuXdhL-nXZhf168rA@tRB;x%KEAv80um$ZQqBDnvUz?26GKWXIXjFkRuqAnESsw
check timing 895 Md$E&iROojHe&SUsc-N.G/pgn-p!kOZ/DS*uCVUCNRr.pl1cC*shmNe@qkZ.j!icYMF&qk@*Yk1qlK35FZXzwK%oOE$t?74vYkT*Q;DzWdp47-&RHnjm!D160r
check timing 1326 bL*y.G!DBNGdwC?tC67HJWBS%k+MLjEm69Mui;@XUouLiQZ49PWKjGOEipzRMvNRHq%Eh%zCI-gMvA$NvalxSQVHKIvSLCfN*Y;pl;QHIhCn%LOy@tuA+oKf
check timing 1626 XgabvbogpS$uGHcFknu%sv$L12&c.Vs*XhUhZF/126x44b-@qOW-W@eZ-Pd68JRch$xBpR!u/E70*T;*kE$&UTtwg/UJVfdihaTtAPgzKCyUAfta?q-VHVXt
check timing 2055 fmaw-UzSpAgLYJmN+GSl-K.udVZjVWx$MeSAgFI$UW*+lOGi+;.krBG/MGKs@B&Ge*RA*-OSGWOKyzPEV.%JSfY1jYPop.EoD$Rv1upi$LGgcMQ&KVTywnVK
check timing 2175 uaBcNW?-%Kb!plEvzBPxJpwC;YtJMvxkVn/ivSqgRNwYv57GMQaS%Pb/?he4lRa1rP-l/j!iJ45Do*;Kw*qzUPyZ17CZ;G@KHylyXI*3e./1YfQe!GihcXS/
check timing 2413 *@SXpjqXz;np?FYlCjaX-kl1;12SBGp-EwXFI1MIHC%WFZwbDXyAv&FicG134bmj;BrepsgsDk&66*-ZmiacP?wXHD?tOl!eDjMNl+f/mf%&I$rhtKnAvQlQ
check timing 2738 VqsYsY!&ap?botmd;jJpTKHVSF;Oov*VzA!oWkWaoi%KcBHDZwO$Xf+RoqP1+46%EXJ/M;NIfkV&CAqh?hb;K/&!;HX8P$lRcaMFdHDOrSgtWJuF;!HBfLxk
check timing 2909 Ybou&uE@;GS+EXJwt-h-XEbAnEunDd.XQ-/?VaY+b+ItNVhK&b&F/gpLUI?aOIW@ASfB2c+8omaOMAupWuU-$LiG?lteQ+;OJkZb!gcGthFdpzbt!Gz/fsy-
check timing 3037 TS&*Rqa@R-IGtadGEmD/JYAHi@jARDU*QDlp*QSdMustFJaA131gyshGnFbJPK1XdxwafuSn68FQR!uzQ%bobI$11zS&U!GpaL%bqHiKQwrjLdzi?Md1CX+x
check timing 3360 moTl*Dqec!Kvu$IgzXBYKfBrxjNdP;zDW+DjwDmczGRN/TL&@d*OSbl%s*ok1Ju2KlN?T%KHX&fPBa;buGg@oYzi-YEJipzaW!xA$QEGVjGV@S+Bpsk@kXCD
check timing 3481 J+&L*k%!JI1?&QaM!c&H1uT.%r-&Klw-sUIgkOKJ-Wc!AM/mnqihDTSZptT?pjidhQRmKAL;onSohc-q1CTIlIu7RaxV%ceW%H+dCTEgHRgvKvtHgRhxhTb&
check timing 3607 G+tGNtOnxUs/Uwb!vn+&D@SZLFeVPQvV!&-xutQrqJUJn/az.YtKjcvUfxvQkWoC71&f7IFHVCHJKpwaImUG&+yQ*R@;g@pT/ngTdmiZFpi1WSxSjb?y%ZPK
check timing 3802 EV;XA$Ger?gfiKpG;qyxaoJswg-Zwd+R!I1BCMB-OpTKM29%;hvrmcBqP!Xd@HwOz?WDnh.93b*J!GN1zdGvp.A68m?sWt1/&zypQ-S?WJC?BIbSIEr;B1fL
check timing 4106 %m$IcM*LmuW.m*cqwzyCvqP?GADXK.?wUOlzV!stpxyOvdnwME!G8chd&mb%I?c$-WIrKkGvRd.bmGLoMbRlABZqM&pflJCplrJcSZ+?Swkl%WMjKnRVLTtO
check timing 4233 Labdo?mMAyRdUAu/.BM1bV;kzqyvN123b+lxhcLbw*$dQSGDHxLMn.gGOogrDg%&jcEFzudE-myXIOI?EOJE;-*1DfGzh@yehy/j!aRmPsthb*zgSPApua&u
check timing 4473 WEKUpXaJd72?KP159ykGC!.VjHMBATuO/V@kaSE7/*XAMEvIu1.kE+BbGyL$pLi@ajN&ZfzEVK!k+y/W+lkEM.?oD@/OliH;vlMPYqd1@VUiZ!+xRmvhkA!j
check timing 4825 !ZtYz@*nCaJSwZT$5Q8ZcNZrv+E!GihcXS&$gcjzlWXBCY;VRhjc@wFksPW$IgzZLQkKyJQi.*RmAoA-G1HpWzA-fdVm$ZzC.Nu!Wryfsc1;W&Ra+VW16eYW
check timing 4970 cICXnga+.3ONG/w.!xrQDMepWp;xW
check grabber 0 A184JRA687&C*IikbALA;1dxOb@.i&x$-H@+ALpzELuL+rLS@L@SvO&l*X*W+Q?hO%.k&xkw$epFNFTI.DSqn/FcZrGzew?WhXQcezOYlgU;zCSPaZiLUBp/
check grabber 985 KOIvbIJ.P*fHJ?T%TRWGm;H?uy!cfDgASFqyTr$O$jOeZjm*cPuXVvGMowo*QKGtE&G*QNjAhrUeWkmD/heEqdNfG+Sxycix%vJgRtgdyu$LqHI*dnbeXOHU
check grabber 1105 ZW@.+vzSfnJt+NBVT@oSf+ZAORoiQc+tRCZFTAOX-dPiNEoYtKu/IE!SBfS@BxoTE/ZAuqclGr-HFePN?FEN&qoMxM%e;b@zHNXBLTP&?rM/Lux!jxNcpyew
check grabber 1225 EmUzPg.ds-%LIcuIOKjvaBjpCItUVfr/p;$trHgCVvjykIvSaAHaSiMPJ%ABlJmZU&@Fl1LdoTYn*EMA1aHC$vUyndhvKhjfoxqm*A225qHnhtMusN;eADOX
check grabber 1567 Uf1*pF;s;*SJlUC$rSu*OoOvwpfo.P.XSBhdqD@fwLTf1jD.gBrsxX%rpDk?S+jXyo1hcmPAzYS*-MVTusHKUmNjR;hI&xH-Zm%.z@apXQb?ykojrerm-TCd
check grabber 1687 gh&kop;q+DahRBxf.QdPNTEogxSIP1rit/yJdg?.Vkbc1/XAghKuWfs+@MlUhMykhgHSZAluGnsOehzZKbQ1UwuDGZer1;Aen&bQ1wIpF.Pkw$KSXgTCnTPV
check grabber 1807 -KalhW&ZHeiwlC.AkAkbUvcKySBr+MvRh@;zGH-A532za-*$UvM1A938gQLeQgVEWZf$sInLRTlHYBES-skSlWmvIBh/Ldrt-?NA%umUyWOz+W*hAULtc!ZX
check grabber 3391 Dx.WuZndTd;g1De%d-x@uf$pqj1;HbYm@JLGt&AdCmhCFh%hqamwR@cKBjAJ%@rvQNKO-AsMufGHjEUjeauwL;+SdusLrRfOg1ExfXLveqZ/.GydFv!.Gwkj
check grabber 3511 !1yZ!r.rlSbWviz$XYWl!IfNxb1H;ulUrUHUbMVpNpsh!sq!swKQ%Aq;VSiLVkSqGWbeCzZ1BN-!y&bialh;LV?CEM*cfwQ.-Yei.%YgwEcedI!BW?&zMbyo
check grabber 3631 n$dOI;RGbqwGfPMQJ;dkKo1pdXp!echRO1qkNbhW!blvBDq%L;dUDF!/I?T.E&xbZk?spJ1sfe1PyBvC*WAhO*xscdJxU$*x?eFVEUiq$&zrlP-OL!EvjdnN
check grabber 3751 UhBfKGs/mCpw*/*BMqQo%hqGZE$zubJk@/ArC/OE1euZ-$@P;ktBkHaHEKjcm-C1FJ-MT*KqPunSN/H+zGzGPwDac!+nEm@u*GcjPh!QApEVr&u!q*pBQD1i
check grabber 3871 myxrY%RQDd?@1A187oStXzsZc1aKeqh!OALAyNFL@&LkahEgA@-D@nYrpADvAbWIAZ1M%xYaq+Io;LqEyO/HamtVFAp*cEMQBsVZOukbL?WzL?;DdLYNd+1!
check grabber 4175 rO-kH/XQXbZRuO$N;yF@hNel/Slfl-UCBn-c+p@vymGngRT@;x%LGiU*yF?RH.vJP;JpmR/A1&jZfbRGMyD@$lxfrs+hBR?GzJPGpKrb/;*giQjXUe/K1Ry.
check grabber 4295 wEXpKwnzQ-IXu+wDKHSTN@$TbPsBYQwBi$LOU.UXJt1bXczJPu$WpkvGDk+/KP1i.z%l&od%zYMp$1-N!wAhPMmMRVA328N!$Fuy-J&%/?QBRMEpMGaOYCOH
check grabber 4740 jSos/kLrgyfTVOrH-ty%MGbmp1JjyOXZyDpeWXOqEqVsygtxqu&lNB$IzJeE@yjq.ilqZkfWOdZLS.$dnkLz-@k/c!tsjhg%QDTuj;xbsh%EjtO/LdVg+npB
check grabber 4860 @IA
check race 0 C%80A81L82T81.415Z174v87t86E58Z171qf82G81C82h86R183LI80Q82/193s87.57R263bQ80I86h87Q107O242Lg80o81l354+250Ms80F81!227QM81t
check race 4556 !180L108q85A
check prop:0 0 v.%Z&@fc/zs1921usFT%BL*mDI1%gPwkGjEupriu?Ii!aHaSEB!LwNEHwJZ%XRpHTwvsBvbaPBj.Nv?.CQFxFsfCrOKGpnZxe-w@EQL.TXC@LDQ;@Gf*L/mZ
check prop:0 2037 M$wOVedC;E;ozRSY%tZEFasDZBen!rpqhMbviljWvD$y?hlOsEavNCTjk/wifgtEXO+YPWLsTwXmpMhNPA1cBvBaPfEBju-Q@pdz2834UmU@SZSrYRfTFgfZ
check prop:0 4987 VnamBOWYgUA
check prop:1 0 Xuybx@/R-SjO+MAp169Dr;UtcW+zf6xSRFY/Thsrty%;HArPu+nb?/yNWimuMvh+kKabhM$1310%Opyd?/*ALe&waw%oxv@p%K/qYXJ-rokw+WGq@cLDFq*/
check prop:1 1597 eSM1GNa;Wck@vAL236Ya-cP$NVy-C1468kF-DTq!M?T692!MytmR@Zs$@674/ipFqRB!fP@BvkNjm?b-!qVwQ/-qZAa1ZQO-+Nbgqpi-FCW@MnfH@hE$yaOs
check prop:1 4774 fpkXnulb/b+Df+FLSlx-QgRhL/lR/VRUKL%pvI.ZiW+nD?PYW%xOUZfQYEOwaYZPXqJ1jW
check prop:2 0 pnu1XUOTyWj&t1dz169X;FXse/+iguGLCu+djhR/ay-+zn$syTDRTpzRG&I%cq!iwTiJKF/qfVlN1310Gt+RtEXLWGyfjq1JlFaNbpCazYNImCqbe;%I*.;+
check prop:2 1592 OU/KtLOvlQktpMuf;yfeQTFgxc+1AQ@iq+zk!s+TKtiJDYaukC*cmU1AfbFADWF*ZkInp1f?TnI/?hpKe$BOFeSJwPG-$*pofYw*R.VM?JzgRiqCYEn@zVqt
check prop:2 1712 SzdV/LyRM/uCkCZ!d.a*eZoyjwvJmSksxnx*zEPbaFu$Sz&CKJO&mk?!fWiHwOAamn&EUwHL?bEGzYdHuxJeAnd&mUOfuq$hSwXJG$zqkOMVy!P!XT.JfQFg
check prop:2 1832 DV-p+?zuRGNVrRm!xEY?.PvfiUj1468Exihg+usFtXPRdMJb.rGVYvL.utdT&x@2&XrPNO&I/M-QbxMOPQqPXHAkywW2NP*ut-*A!G;uM;?1XmMhsI$TKFVN
check prop:2 3418 RkA-NSQvXEhDewIg*/MGgpVeOlAi&%Oq@zXDhixbtn1uTNIt.qlA$?+T-q@prZ*-TpLDsl$jvTcgMfS!NrpCBpt?GC.TOxsqhlI.nMyMIafNR$Av/.Q&eTlN
check prop:2 3538 -LRyF;hapzi+*hWBW;v$q!dF!.*RkYtHT;.*nIvIVD?U-%/HAb*YZEH@lNvm.CUGgu?ghRNPnR;MisA/PEjyFnzsVfHbv?XtnyPtW@joW%xBSp*.NVAtiH&;
check prop:2 3658 BL&GajthkBoF%iV;wFLpJqgh1Qn-NpvBxfQebI.E!RWZTeRdCTkVpoW&NGF&%&gWBeK$KRthYGDc;kalAd.?BNd1q/.oHMPuLpRZtytiJjgpoYoTpBDobacq
check prop:2 3778 BJMICbxBY@m.pMoT-aTf+PH+I!NpGr%i+QMjqQ%pqYCFaQiaAnkG.AeEIDBMvSr$1/lTQbih/nmdZnem1/$;+mfzqU!fsniPhFV@tMhikP$!nl*KLcRXJTZr
check prop:2 3898 atul$bmFPdJBuEX&aFKqO&HmWUDfwfDLQ$utyN@mR;i*IANq;O1o/GacW&UcbQvWIuQzktKVAMuhCkD/mt&xiSD1WFm@VCHb@oGWBgtvpubhEt$eMuvhoEBy
check prop:2 4018 ?I@rjSe@Um!$c!beZEmlJP674QLHqJ&k.HYUba-QwKnUq-gW$EyEQlOJ;?JHboVil%c?FJHDHaKcXd!Zt*MfsHe?xgkZyw$agyjFfWOjuiapAQnvlYFuDRTO
check prop:2 4809 &?jLHiE+JQ@&f-YewelGMPW&Rm.TSRnUsYRSJ1?PmZswCd@1EiO1c.kZRIWXxiDFhwTj&iDVRieAHNWaMoQBJWq*zalGlvrcPJab+vOXZ
check prop:3 0 cLN&mXsnokuAM&/S1Zyflb$n1o@+GfX.OFKP&*M!MkTCwBqPXoQCJoSms?*C*dZbmZRmEXDCYqPWFE1;FU&jukhR!s1FwMuJqkHvkaqYWH769Pc-MNz1tSVv
check prop:3 886 Ki;1ERSpFuwE+baW-dUbz1g.1OcjgDxnTm%$NojWugF*%1p!@$trc;pXCRm$x;GH$APAL%qugOJMe/-Ha&HpMt.bUkA-hSs?iGtsPwxYuPyzZaqkxAwWr*Kn
check prop:3 1006 XKElmwj!&-%?l1-+B?*$A1%DoxU;WGl-DV%w.DzxYmhTfRqK!.nN&;BGZx$eO?cwn-INMzIk;bHUpJ/liI?vtN+WNI$l$CdFipIn;M+YOyOzMgUjUM1KNhD1M
check prop:3 1127 SoSMOGHsECA+bKsr?&eYHAksiwP%Dv-nVgcQayM+D+fHDsyblvlVM/hHhBWvRb+HdsiKALTFw-sL;.Z&DOkncR;@NtREBznh+&M1uOYwRHR%BJFPQ/Lk*KV.
check prop:3 1247 YpnbFb*!z*CD&c1HMw&uZi&DN+K*dm-$eVzW%jUu?Pc&fP!aMw.JDhlN+A1ZY*aSBK+wJ-Hji*@RWFXyLN&mXsnokuAM&/S1Zyflb$n1o@+GfX.OFKP&*M!M
check prop:3 1367 kTCwBqPXoQCJoSms?*C*dZbmZRmEXDCYqPWFE1;FU&jukhR!s1FwMuJqkHvkaqYWH
check prop:4 0 Arxmr!nRsycUVJGqvzshvK!w%TCa;KSa/pozBEH+AlS!-*bsY!aTcFY+bK2321fmiGAP$N.Wua.A;Cd+j@i;h1?UM@GEOjtamzuN?GSXBuNHg-JvlMFYIds$
check prop:4 2437 -*YG$@P@J&bt-pdyRGn1xpIqGSVXF!h!tZai-IA*;/hIaTsWBvW*vnlXISpeUnS!UDR1EyTtpY;K+G-hluAcMcujSo?t276qW?pGVbji+ukF+ALOG/nbn&?1243I
check prop:4 4073 !MULSBZIM-qAWH%TtTU!hFsH;NvnegPtOafcmy+NGqoMiR?@c&YseGZ+k+Vdbu&Xy&MmoCOqBu1U+vSwFvmaKczTb1OaeY!eBVADrVuVi-g.K+%MWvoXa+Bw
check prop:4 4193 icJoplBQJam@KSK%s@-Bmn?mpXnIdn&zAndqDtbgpNxGeyayE1P+.IeJp&.r-tq-dyJrxSwr*ptz-y*zn*tKSrQHw*MaVQ@TpFX.;XMJU?TrJfClvYJQ+Jas
check prop:4 4313 +fLEveFR-ZNTMVRh!ma/X@F%N;!CUcNrBC?LQb%id%W&w;N;yxIh?uCkWOKq$N-fay*SKcsM*rxmr!nRsycUVJGqvzshvK!w%TCa;KSa/pozBEH+AlS!-*bs
check prop:4 4433 Y!aTcFY+bK85xd-hdtAfGFWdr/&Ug%tKHF+Vl@gEfw+DUnEaMTboGP?UPSMVazjRl!CdOh&ajAWKdAUQpnhahRt.QjqeCgI;E308MZGvH/y@uc+UR%FLXWQf
check prop:4 4941 @-XNrVuA-raMAZQiwJ+;?sahgGSMUeNXw!QA$&pXkcpH?@TipHE-mXcho%hs
check prop:5 0 RTQVlT-k-FQ2420WcBR.AZoKwZHFGgIGE/ZbRh*1D*!F
end 858e30c7ac7925b8
