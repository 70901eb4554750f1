pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=pergola_walk map=d649b643f01a120a tuning=f3a607abfcd6fa55 inputs=0e080e9c4923bd13 ode=bb85c73917633a6b
level pergola_walk
mode custom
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
1 charge move=-1,0.4 yaw=45
1 charge move=-1,0.4 yaw=45.14
1 charge move=-1,0.4 yaw=45.28
1 charge move=-1,0.4 yaw=45.42
1 charge move=-1,0.4 yaw=45.56
1 charge move=-1,0.4 yaw=45.7
1 charge move=-1,0.4 yaw=45.84
1 charge move=-1,0.4 yaw=45.98
1 charge move=-1,0.4 yaw=46.12
1 charge move=-1,0.4 yaw=46.26
1 charge move=-1,0.4 yaw=46.4
1 charge move=-1,0.4 yaw=46.54
1 charge move=-1,0.4 yaw=46.68
1 charge move=-1,0.4 yaw=46.82
1 charge move=-1,0.4 yaw=46.96
1 charge move=-1,0.4 yaw=47.1
1 charge move=-1,0.4 yaw=47.24
1 charge move=-1,0.4 yaw=47.38
1 charge move=-1,0.4 yaw=47.52
1 charge move=-1,0.4 yaw=47.66
1 charge move=-1,0.4 yaw=47.8
1 charge move=-1,0.4 yaw=47.94
1 charge move=-1,0.4 yaw=48.08
1 charge move=-1,0.4 yaw=48.22
1 charge move=-1,0.4 yaw=48.36
1 charge move=-1,0.4 yaw=48.5
1 charge move=-1,0.4 yaw=48.64
1 charge move=-1,0.4 yaw=48.78
1 charge move=-1,0.4 yaw=48.92
1 charge move=-1,0.4 yaw=49.06
1 charge move=-1,0.4 yaw=49.2
1 charge move=-1,0.4 yaw=49.34
1 charge move=-1,0.4 yaw=49.48
1 charge move=-1,0.4 yaw=49.62
1 charge move=-1,0.4 yaw=49.76
1 charge move=-1,0.4 yaw=49.9
1 charge move=-1,0.4 yaw=50.04
1 charge move=-1,0.4 yaw=50.18
1 charge move=-1,0.4 yaw=50.32
1 charge move=-1,0.4 yaw=50.46
1 charge move=-1,0.4 yaw=50.6
1 charge move=-1,0.4 yaw=50.74
1 charge move=-1,0.4 yaw=50.88
1 charge move=-1,0.4 yaw=51.02
1 charge move=-1,0.4 yaw=51.16
1 charge move=-1,0.4 yaw=51.3
1 charge move=-1,0.4 yaw=51.44
1 charge move=-1,0.4 yaw=51.58
1 charge move=-1,0.4 yaw=51.72
1 charge move=-1,0.4 yaw=51.86
1 charge move=-1,0.4 yaw=52
1 charge move=-1,0.4 yaw=52.14
1 charge move=-1,0.4 yaw=52.28
1 charge move=-1,0.4 yaw=52.42
1 charge move=-1,0.4 yaw=52.56
1 charge move=-1,0.4 yaw=52.7
1 charge move=-1,0.4 yaw=52.84
1 charge move=-1,0.4 yaw=52.98
1 charge move=-1,0.4 yaw=53.12
1 charge move=-1,0.4 yaw=53.26
1 charge move=-1,0.4 yaw=53.4
1 charge move=-1,0.4 yaw=53.54
1 charge move=-1,0.4 yaw=53.68
1 charge move=-1,0.4 yaw=53.82
1 charge move=-1,0.4 yaw=53.96
1 charge move=-1,0.4 yaw=54.1
1 charge move=-1,0.4 yaw=54.24
1 charge move=-1,0.4 yaw=54.38
1 charge move=-1,0.4 yaw=54.52
1 charge move=-1,0.4 yaw=54.66
1 charge move=-1,0.4 yaw=54.8
1 charge move=-1,0.4 yaw=54.94
1 charge move=-1,0.4 yaw=55.08
1 charge move=-1,0.4 yaw=55.22
1 charge move=-1,0.4 yaw=55.36
1 charge move=-1,0.4 yaw=55.5
1 charge move=-1,0.4 yaw=55.64
1 charge move=-1,0.4 yaw=55.78
1 charge move=-1,0.4 yaw=55.92
1 charge move=-1,0.4 yaw=56.06
1 charge move=-1,0.4 yaw=56.2
1 charge move=-1,0.4 yaw=56.34
1 charge move=-1,0.4 yaw=56.48
1 charge move=-1,0.4 yaw=56.62
1 charge move=-1,0.4 yaw=56.76
1 charge move=-1,0.4 yaw=56.9
1 charge move=-1,0.4 yaw=57.04
1 charge move=-1,0.4 yaw=57.18
1 charge move=-1,0.4 yaw=57.32
1 charge move=-1,0.4 yaw=57.46
1 charge move=-1,0.4 yaw=57.6
1 charge move=-1,0.4 yaw=57.74
1 charge move=-1,0.4 yaw=57.88
1 charge move=-1,0.4 yaw=58.02
1 charge move=-1,0.4 yaw=58.16
1 charge move=-1,0.4 yaw=58.3
1 charge move=-1,0.4 yaw=58.44
1 charge move=-1,0.4 yaw=58.58
1 charge move=-1,0.4 yaw=58.72
1 charge move=-1,0.4 yaw=58.86
1 charge move=-1,0.4 yaw=59
1 charge move=-1,0.4 yaw=59.14
1 charge move=-1,0.4 yaw=59.28
1 charge move=-1,0.4 yaw=59.42
1 charge move=-1,0.4 yaw=59.56
1 charge move=-1,0.4 yaw=59.7
1 charge move=-1,0.4 yaw=59.84
1 charge move=-1,0.4 yaw=59.98
1 charge move=-1,0.4 yaw=60.12
1 charge move=-1,0.4 yaw=60.26
1 charge move=-1,0.4 yaw=60.4
1 charge move=-1,0.4 yaw=60.54
1 charge move=-1,0.4 yaw=60.68
1 charge move=-1,0.4 yaw=60.82
1 charge move=-1,0.4 yaw=60.96
1 charge move=-1,0.4 yaw=61.1
1 charge move=-1,0.4 yaw=61.24
1 charge move=-1,0.4 yaw=61.38
1 charge move=-1,0.4 yaw=61.52
1 charge move=-1,0.4 yaw=61.66
1 charge move=-1,0.4 yaw=61.8
1 charge move=-1,0.4 yaw=61.94
1 charge move=-1,0.4 yaw=62.08
1 charge move=-1,0.4 yaw=62.22
1 charge move=-1,0.4 yaw=62.36
1 charge move=-1,0.4 yaw=62.5
1 charge move=-1,0.4 yaw=62.64
1 charge move=-1,0.4 yaw=62.78
1 charge move=-1,0.4 yaw=62.92
1 charge move=-1,0.4 yaw=63.06
1 charge move=-1,0.4 yaw=63.2
1 charge move=-1,0.4 yaw=63.34
1 charge move=-1,0.4 yaw=63.48
1 charge move=-1,0.4 yaw=63.62
1 charge move=-1,0.4 yaw=63.76
1 charge move=-1,0.4 yaw=63.9
1 charge move=-1,0.4 yaw=64.04
1 charge move=-1,0.4 yaw=64.18
1 charge move=-1,0.4 yaw=64.32
1 charge move=-1,0.4 yaw=64.46
1 charge move=-1,0.4 yaw=64.6
1 charge move=-1,0.4 yaw=64.74
1 charge move=-1,0.4 yaw=64.88
1 charge move=-1,0.4 yaw=65.02
1 charge move=-1,0.4 yaw=65.16
1 charge move=-1,0.4 yaw=65.3
1 charge move=-1,0.4 yaw=65.44
1 charge move=-1,0.4 yaw=65.58
1 charge move=-1,0.4 yaw=65.72
1 charge move=-1,0.4 yaw=65.86
1 charge move=-1,0.4 yaw=66
1 charge move=-1,0.4 yaw=66.14
1 charge move=-1,0.4 yaw=66.28
1 charge move=-1,0.4 yaw=66.42
1 charge move=-1,0.4 yaw=66.56
1 charge move=-1,0.4 yaw=66.7
1 charge move=0,1 yaw=352.01 pitch=90
1 charge move=0,1 yaw=350.72
1 charge move=0,1 yaw=349.43
1 charge move=0,1 yaw=348.14
1 charge move=0,1 yaw=346.85
1 charge move=0,1 yaw=345.56
1 charge move=0,1 yaw=344.27
1 charge move=0,1 yaw=342.98
1 charge move=0,1 yaw=341.69
1 charge move=0,1 yaw=340.4
1 charge move=0,1 yaw=339.11
1 charge move=0,1 yaw=337.82
1 charge move=0,1 yaw=336.53
1 charge move=0,1 yaw=335.24
1 charge move=0,1 yaw=333.95
1 charge move=0,1 yaw=332.66
1 charge move=0,1 yaw=331.37
1 charge move=0,1 yaw=330.08
1 charge move=0,1 yaw=328.79
1 charge move=0,1 yaw=327.5
1 charge move=0,1 yaw=326.21
1 charge move=0,1 yaw=324.92
1 charge move=0,1 yaw=323.63
1 charge move=0,1 yaw=322.34
1 charge move=0,1 yaw=321.05
1 charge move=0,1 yaw=319.76
1 charge move=0,1 yaw=318.47
1 charge move=0,1 yaw=317.18
1 charge move=0,1 yaw=315.89
1 charge move=0,1 yaw=314.6
1 charge move=0,1 yaw=313.31
1 charge move=0,1 yaw=312.02
1 charge move=0,1 yaw=310.73
1 charge move=0,1 yaw=309.44
1 charge move=0,1 yaw=308.15
1 charge move=0,1 yaw=306.86
1 charge move=0,1 yaw=305.57
1 charge move=0,1 yaw=304.28
1 charge move=0,1 yaw=302.99
1 charge move=0,1 yaw=301.7
1 charge move=0,1 yaw=300.41
1 charge move=0,1 yaw=299.12
1 charge move=0,1 yaw=297.83
1 charge move=0,1 yaw=296.54
39 charge move=0,1 yaw=151.97 pitch=0
218 move=0,0.36 yaw=199.02 pitch=-58.29
159 plant move=0,0.85 yaw=271.77 pitch=0
1 charge move=0,1 yaw=315 pitch=65.39
1 charge move=0,1 yaw=309.05
1 charge move=0,1 yaw=303.1
1 charge move=0,1 yaw=297.15
1 charge move=0,1 yaw=291.2
1 charge move=0,1 yaw=285.25
1 charge move=0,1 yaw=279.3
1 charge move=0,1 yaw=273.35
1 charge move=0,1 yaw=267.4
1 charge move=0,1 yaw=261.45
1 charge move=0,1 yaw=255.5
1 charge move=0,1 yaw=249.55
1 charge move=0,1 yaw=243.6
1 charge move=0,1 yaw=237.65
1 charge move=0,1 yaw=231.7
1 charge move=0,1 yaw=225.75
1 charge move=0,1 yaw=219.8
1 charge move=0,1 yaw=213.85
1 charge move=0,1 yaw=207.9
1 charge move=0,1 yaw=201.95
1 charge move=0,1 yaw=196
1 charge move=0,1 yaw=190.05
1 charge move=0,1 yaw=184.1
1 charge move=0,1 yaw=178.15
1 charge move=0,1 yaw=172.2
1 charge move=0,1 yaw=166.25
1 charge move=0,1 yaw=160.3
1 charge move=0,1 yaw=154.35
1 charge move=0,1 yaw=148.4
1 charge move=0,1 yaw=142.45
1 charge move=0,1 yaw=136.5
1 charge move=0,1 yaw=130.55
1 charge move=0,1 yaw=124.6
1 charge move=0,1 yaw=118.65
1 charge move=0,1 yaw=112.7
1 charge move=0,1 yaw=106.75
1 charge move=0,1 yaw=100.8
1 charge move=0,1 yaw=94.85
1 charge move=0,1 yaw=88.9
1 charge move=0,1 yaw=82.95
1 charge move=0,1 yaw=77
1 charge move=0,1 yaw=71.05
1 charge move=0.12,-0.63 yaw=328.78 pitch=0
1 charge move=0.12,-0.63 yaw=332.61
1 charge move=0.12,-0.63 yaw=336.44
1 charge move=0.12,-0.63 yaw=340.27
1 charge move=0.12,-0.63 yaw=344.1
1 charge move=0.12,-0.63 yaw=347.93
1 charge move=0.12,-0.63 yaw=351.76
1 charge move=0.12,-0.63 yaw=355.59
1 charge move=0.12,-0.63 yaw=359.42
1 charge move=0.12,-0.63 yaw=3.25
1 charge move=0.12,-0.63 yaw=7.08
1 charge move=0.12,-0.63 yaw=10.91
1 charge move=0.12,-0.63 yaw=14.74
1 charge move=0.12,-0.63 yaw=18.57
1 charge move=0.12,-0.63 yaw=22.4
1 charge move=0.12,-0.63 yaw=26.23
1 charge move=0.12,-0.63 yaw=30.06
1 charge move=0.12,-0.63 yaw=33.89
1 charge move=0.12,-0.63 yaw=37.72
1 charge move=0.12,-0.63 yaw=41.55
1 charge move=0.12,-0.63 yaw=45.38
1 charge move=0.12,-0.63 yaw=49.21
1 charge move=0.12,-0.63 yaw=53.04
1 charge move=0.12,-0.63 yaw=56.87
1 move=0.12,-0.63 yaw=60.7
1 move=0.12,-0.63 yaw=64.53
1 charge move=0.12,-0.63 yaw=68.36
1 charge move=0.12,-0.63 yaw=72.19
1 charge move=0.12,-0.63 yaw=76.02
1 charge move=0.12,-0.63 yaw=79.85
1 charge move=0.12,-0.63 yaw=83.68
1 charge move=0.12,-0.63 yaw=87.51
1 charge move=0.12,-0.63 yaw=91.34
1 charge move=0.12,-0.63 yaw=95.17
1 charge move=0.12,-0.63 yaw=99
1 charge move=0.12,-0.63 yaw=102.83
1 charge move=0.12,-0.63 yaw=106.66
1 charge move=0.12,-0.63 yaw=110.49
1 charge move=0.12,-0.63 yaw=114.32
1 charge move=0.12,-0.63 yaw=118.15
1 charge move=0.12,-0.63 yaw=121.98
90 grab move=-1,1 yaw=197.22 pitch=58.4
1 charge move=0,1 yaw=325.96 pitch=0
1 charge move=0,1 yaw=322.32
1 charge move=0,1 yaw=318.68
1 charge move=0,1 yaw=315.04
1 charge move=0,1 yaw=311.4
1 charge move=0,1 yaw=307.76
1 charge move=0,1 yaw=304.12
1 charge move=0,1 yaw=300.48
1 charge move=0,1 yaw=296.84
1 charge move=0,1 yaw=293.2
1 charge move=0,1 yaw=289.56
1 charge move=0,1 yaw=285.92
1 charge move=0,1 yaw=282.28
1 charge move=0,1 yaw=278.64
1 charge move=0,1 yaw=275
1 charge move=0,1 yaw=271.36
1 charge move=0,1 yaw=267.72
1 charge move=0,1 yaw=264.08
1 charge move=0,1 yaw=260.44
1 charge move=0,1 yaw=256.8
1 charge move=0,1 yaw=253.16
1 charge move=0,1 yaw=249.52
1 charge move=0,1 yaw=245.88
1 charge move=0,1 yaw=242.24
1 charge move=0,1 yaw=238.6
1 charge move=0,1 yaw=234.96
1 charge move=0,1 yaw=231.32
1 charge move=0,1 yaw=227.68
1 charge move=0,1 yaw=224.04
1 charge move=0,1 yaw=220.4
1 charge move=0,1 yaw=216.76
1 charge move=0,1 yaw=213.12
1 charge move=0,1 yaw=209.48
1 charge move=0,1 yaw=205.84
1 charge move=0,1 yaw=202.2
1 charge move=0,1 yaw=198.56
1 charge move=0,1 yaw=194.92
1 charge move=0,1 yaw=191.28
1 charge move=0,1 yaw=187.64
1 charge move=0,1 yaw=184
1 charge move=0,1 yaw=180.36
1 charge move=0,1 yaw=176.72
1 charge move=0,1 yaw=173.08
1 charge move=0,1 yaw=169.44
1 charge move=0,1 yaw=165.8
1 charge move=0,1 yaw=162.16
1 charge move=0,1 yaw=158.52
1 charge move=0,1 yaw=154.88
1 charge move=0,1 yaw=151.24
1 charge move=0,1 yaw=147.6
1 charge move=0,1 yaw=143.96
1 charge move=0,1 yaw=140.32
1 charge move=0,1 yaw=136.68
1 charge move=0,1 yaw=133.04
1 charge move=0,1 yaw=129.4
1 charge move=0,1 yaw=125.76
1 charge move=0,1 yaw=122.12
1 charge move=0,1 yaw=118.48
1 charge move=0,1 yaw=114.84
1 charge move=0,1 yaw=111.2
1 charge move=0,1 yaw=107.56
1 charge move=0,1 yaw=103.92
1 charge move=0,1 yaw=100.28
1 charge move=0,1 yaw=96.64
1 charge move=0,1 yaw=93
1 charge move=0,1 yaw=89.36
1 charge move=0,1 yaw=85.72
1 charge move=0,1 yaw=82.08
1 charge move=0,1 yaw=78.44
1 charge move=0,1 yaw=74.8
1 charge move=0,1 yaw=71.16
1 charge move=0,1 yaw=67.52
1 charge move=0,1 yaw=63.88
1 charge move=0,1 yaw=60.24
1 charge move=0,1 yaw=56.6
1 charge move=0,1 yaw=52.96
1 charge move=0,1 yaw=49.32
1 charge move=0,1 yaw=45.68
1 charge move=0,1 yaw=42.04
1 charge move=0,1 yaw=38.4
1 charge move=0,1 yaw=34.76
1 charge move=0,1 yaw=31.12
1 charge move=0,1 yaw=27.48
1 charge move=0,1 yaw=23.84
1 charge move=0,1 yaw=20.2
1 charge move=0,1 yaw=16.56
1 charge move=0,1 yaw=12.92
1 charge move=0,1 yaw=9.28
1 charge move=0,1 yaw=5.64
1 charge move=0,1 yaw=2
1 charge move=0,1 yaw=358.36
1 charge move=0,1 yaw=354.72
1 charge move=0,1 yaw=351.08
1 charge move=0,1 yaw=347.44
1 charge move=0,1 yaw=343.8
1 charge move=0,1 yaw=340.16
1 charge move=0,1 yaw=336.52
1 charge move=0,1 yaw=332.88
1 charge move=0,1 yaw=329.24
1 charge move=0,1 yaw=325.6
1 charge move=0,1 yaw=321.96
1 charge move=0,1 yaw=318.32
1 charge move=0,1 yaw=314.68
1 charge move=0,1 yaw=311.04
1 charge move=0,1 yaw=307.4
1 charge move=0,1 yaw=303.76
1 charge move=0,1 yaw=300.12
1 charge move=0,1 yaw=296.48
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
194 move=0.5,1 yaw=330.82 pitch=-90
1 move=0,-1 yaw=315 pitch=0
1 move=0,-1 yaw=313.19
1 move=0,-1 yaw=311.38
1 move=0,-1 yaw=309.57
1 move=0,-1 yaw=307.76
1 move=0,-1 yaw=305.95
1 move=0,-1 yaw=304.14
1 move=0,-1 yaw=302.33
1 move=0,-1 yaw=300.52
1 move=0,-1 yaw=298.71
1 move=0,-1 yaw=296.9
1 move=0,-1 yaw=295.09
1 move=0,-1 yaw=293.28
1 move=0,-1 yaw=291.47
1 move=0,-1 yaw=289.66
1 move=0,-1 yaw=287.85
1 move=0,-1 yaw=286.04
1 move=0,-1 yaw=284.23
1 move=0,-1 yaw=282.42
1 move=0,-1 yaw=280.61
1 move=0,-1 yaw=278.8
1 move=0,-1 yaw=276.99
1 move=0,-1 yaw=275.18
1 move=0,-1 yaw=273.37
1 move=0,-1 yaw=271.56
1 move=0,-1 yaw=269.75
1 move=0,-1 yaw=267.94
1 move=0,-1 yaw=266.13
1 move=0,-1 yaw=264.32
1 move=0,-1 yaw=262.51
1 move=0,-1 yaw=260.7
155 charge grab move=0.67,1 yaw=17.74
8 charge move=0,-0.68 yaw=96.41 pitch=-72.58
2 move=0,-0.68
78 charge move=0,-0.68
55 charge move=0,0.13 yaw=225 pitch=0
3 move=0,0.65 yaw=154.97 pitch=-77.85
5 charge grab plant move=0.38,1 yaw=170.47 pitch=0
3 move=0,1 yaw=215.12 pitch=-58.62
7 plant move=0,1 yaw=134.19 pitch=0
4 grab plant move=-1,1 yaw=45 pitch=24.4
2 charge grab move=-0.19,-0.39 yaw=270 pitch=0
3 move=-1,1 yaw=82.02
3 plant move=-0.48,1 yaw=257.33
2 charge grab move=-1,1 yaw=190.21 pitch=-60
9 charge plant move=0,-1 yaw=135 pitch=0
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
8 move=0,1 yaw=192.35 pitch=-73.75
12 charge plant move=0,1 yaw=298.47 pitch=0
1 move=1,0.36 yaw=145.68
1 move=0,-0.85 yaw=131.71 pitch=-8.96
38 charge move=0,1 yaw=200.14 pitch=70.72
2 move=0,1
114 charge move=0,1
64 move=-0.6,0.2 yaw=337.69 pitch=0
83 move=-0.88,-0.37 yaw=43.87
1 charge move=0.16,1 yaw=45
5 grab move=-0.92,1 yaw=110.68
5 move=0.64,1 yaw=90 pitch=61.28
4 charge grab plant move=0,1 yaw=156.92 pitch=0
5 charge grab move=0,0.21 yaw=306.55
2 charge grab plant move=-0.98,1 yaw=207.79
2 charge plant move=0,1 yaw=76.12
11 grab move=0,1 yaw=65.02
2 charge plant move=0,1 yaw=246.29 pitch=61.62
2 charge grab plant move=0,1 yaw=230.82 pitch=63.08
7 grab move=0,1 yaw=135.28 pitch=-54.65
3 charge grab plant move=0.46,-1 yaw=315 pitch=0
1 charge plant move=0.15,-0.56 yaw=34.5
4 grab move=0,0.59 yaw=270
4 charge grab move=0,1 yaw=34.91
18 grab plant move=1,1 yaw=270 pitch=81.4
2 charge move=0.28,1 yaw=321.39 pitch=0
1 charge move=0,0.46 yaw=339.38
2 plant move=-0.27,1 yaw=28.58
4 plant move=0.86,1 yaw=258.7
2 charge move=0,1 yaw=343.3
2 grab plant move=1,1 yaw=32.95 pitch=-68.35
1 grab plant move=0,1 yaw=233.04 pitch=-13.36
1 plant move=1,1 yaw=225 pitch=0
1 grab move=0.58,1 yaw=45.9
12 plant move=0.91,0.19 yaw=235.87 pitch=62.97
1 charge plant move=0,0.03 yaw=6.95 pitch=-40.8
6 grab plant move=1,1 yaw=242.75 pitch=-78.33
4 plant move=0.07,1 yaw=160.27 pitch=0
1 charge grab move=0,1 yaw=322.34
1 grab plant move=0,-0.04 yaw=339.05
1 grab move=0,-1 yaw=180 pitch=-60.72
3 charge grab move=0.48,1 yaw=135 pitch=0
3 charge grab plant move=0,1 yaw=42.73
6 charge plant move=0,1 yaw=281.67 pitch=27.75
2 charge grab plant move=0,1 yaw=101.33 pitch=0
2 charge grab move=-1,1 yaw=347.24 pitch=71.99
9 charge move=0,1 yaw=0 pitch=0
1 grab plant move=0.36,1 yaw=159.23
2 grab move=0,1 yaw=307.41 pitch=-59.39
6 charge move=1,1 yaw=17.52 pitch=35.21
1 grab move=0,-0.22 yaw=225 pitch=-62.75
119 move=-1,-0.14 yaw=198.07 pitch=90
75 charge move=0,1 yaw=313.24 pitch=14.81
teleport -20,84,0 at 2400
2 move=0,0.63 yaw=150.32 pitch=0
5 grab move=0.58,-1 yaw=230.31
3 grab plant move=0,-0.15 yaw=126.04
5 plant move=-0.53,0.28 yaw=190.74 pitch=90
3 charge plant move=0,0.11 yaw=302.32 pitch=-65.03
6 charge move=-0.95,1 yaw=6.69 pitch=-11.86
3 plant move=0.05,0.49 yaw=0 pitch=0
1 grab plant move=0.81,1 yaw=298.41 pitch=-7.45
5 charge grab plant move=0,-1 yaw=62.62 pitch=0
5 charge grab plant move=-0.7,1 yaw=189.91 pitch=62.12
10 move=-0.93,1 yaw=315 pitch=-71.84
4 grab move=-0.06,1 yaw=209.18 pitch=-85.12
1 charge plant move=0,1 yaw=131.86 pitch=0
3 plant move=-1,-0.72 yaw=267.26 pitch=-73.05
1 plant move=0,0.12 yaw=234.27 pitch=0
1 grab move=-0.98,1 yaw=45 pitch=21.05
5 grab plant move=-0.95,1 yaw=221.91 pitch=0
6 charge grab move=0.31,0.56 yaw=326.76
1 grab move=0,1 yaw=30.43 pitch=50.05
86 move=0.86,1 yaw=353.58 pitch=0
19 charge move=0,1 yaw=135 pitch=-90
120 move=0,1 yaw=53.65 pitch=75.46
178 charge move=0,1 yaw=87.46 pitch=0
1 charge move=0,1 yaw=338.17 pitch=-56.43
1 charge move=0,1 yaw=336.1
1 charge move=0,1 yaw=334.03
1 charge move=0,1 yaw=331.96
1 charge move=0,1 yaw=329.89
1 charge move=0,1 yaw=327.82
1 charge move=0,1 yaw=325.75
1 charge move=0,1 yaw=323.68
1 charge move=0,1 yaw=321.61
1 charge move=0,1 yaw=319.54
1 charge move=0,1 yaw=317.47
1 charge move=0,1 yaw=315.4
1 charge move=0,1 yaw=313.33
1 charge move=0,1 yaw=311.26
1 charge move=0,1 yaw=309.19
1 charge move=0,1 yaw=90 pitch=-90
6 grab move=0,1 yaw=315 pitch=0
1 move=0,0.46 yaw=309.89
14 charge grab plant move=0,0.03 yaw=157.99 pitch=-57.15
2 charge plant move=0,-0.67 yaw=0 pitch=0
3 grab move=0.63,-0.53 yaw=102.35
5 charge move=0.09,0.17 yaw=307.79
4 charge move=0,1 yaw=22.16
1 grab plant move=0.85,-1 yaw=122.4
6 move=0,0.65 yaw=149.92
7 grab plant move=-1,-0.31 yaw=315
3 grab move=0.16,1 yaw=149.75 pitch=4.79
3 grab move=-1,0.59 yaw=57.8 pitch=0
1 charge move=0.49,0.96 yaw=340.28
1 charge grab move=-1,-0.38 yaw=225 pitch=49.43
14 charge move=-1,1 yaw=61.5 pitch=0
11 charge move=1,1 yaw=45 pitch=90
2 move=0,1 yaw=270 pitch=-12.78
3 grab plant move=-1,0.03 yaw=27.5 pitch=-69.34
4 grab plant move=0,1 yaw=109.73 pitch=0
8 grab move=-0.36,1 yaw=42.26
4 plant move=0,1 yaw=47.42 pitch=-52.21
2 charge move=0.16,1 yaw=270 pitch=0
8 plant move=0,1 yaw=134.05
8 plant move=0,0.4 yaw=262.62
2 charge grab plant move=0,-0.14 yaw=270
2 grab plant move=1,1 yaw=307.38 pitch=46.77
3 plant move=0,1 yaw=270 pitch=58.09
1 grab move=0,1 yaw=244.43 pitch=0
8 charge move=0,0.94 yaw=315
1 grab plant move=0,1 yaw=240.29 pitch=-4.47
10 move=0,1 yaw=225 pitch=64.7
1 charge move=0.23,1 yaw=180 pitch=0
5 plant move=-0.88,-0.72 yaw=231.08
5 charge plant move=1,1 yaw=315
1 charge move=-0.17,0.31
1 charge grab plant move=0.51,-0.22 yaw=294.1 pitch=-10.02
1 charge grab plant move=0,-0.94 yaw=90 pitch=-16.66
1 charge grab move=0.5,1 yaw=135 pitch=-79.58
1 grab move=0.3,0.49 yaw=246.72 pitch=-28.23
2 charge grab plant move=1,-0.61 yaw=27.41 pitch=0
2 grab plant move=0,1 yaw=93.17 pitch=-43.02
2 plant move=0,1 yaw=225 pitch=8.9
12 move=0,1 yaw=180 pitch=-72.33
6 grab move=0,-0.76 yaw=315 pitch=8.95
4 charge move=0,1 yaw=51.44 pitch=0
6 move=0,1 yaw=34.12
4 charge move=0,0.74 yaw=270.18
6 charge grab move=1,1 yaw=201.12
8 charge move=0,1 yaw=151.88 pitch=19.5
5 grab plant move=-1,1 yaw=311.82 pitch=-78.84
6 charge move=0,1 yaw=172.69 pitch=0
7 grab move=0,1 yaw=219.8
1 plant move=1,-0.67 yaw=148.2 pitch=75.66
2 grab move=1,1 yaw=82.99 pitch=0
1 charge grab plant move=0,1 yaw=131.94 pitch=79.85
10 charge grab move=0.59,0.5 yaw=219.94 pitch=-90
16 charge move=0,-0.18 yaw=196.89 pitch=0
2 move=0,-0.18
85 charge move=0,-0.18
234 plant move=0,1 yaw=135 pitch=33.17
160 charge plant move=-0.83,1 yaw=45 pitch=0
8 plant move=-0.83,1
1 charge move=1,-0.74 yaw=16.7
1 charge move=1,-0.74 yaw=10.87
1 charge move=1,-0.74 yaw=5.04
1 charge move=1,-0.74 yaw=359.21
1 charge move=1,-0.74 yaw=353.38
1 charge move=1,-0.74 yaw=347.55
1 charge move=1,-0.74 yaw=341.72
1 charge move=1,-0.74 yaw=335.89
1 charge move=1,-0.74 yaw=330.06
1 charge move=1,-0.74 yaw=324.23
1 charge move=1,-0.74 yaw=318.4
1 charge move=1,-0.74 yaw=312.57
1 charge move=1,-0.74 yaw=306.74
1 charge move=1,-0.74 yaw=300.91
1 charge move=1,-0.74 yaw=295.08
1 charge move=1,-0.74 yaw=289.25
1 charge move=1,-0.74 yaw=283.42
1 charge move=1,-0.74 yaw=277.59
1 charge move=1,-0.74 yaw=271.76
1 charge move=1,-0.74 yaw=265.93
1 charge move=1,-0.74 yaw=260.1
1 charge move=1,-0.74 yaw=254.27
1 charge move=1,-0.74 yaw=248.44
1 charge move=1,-0.74 yaw=242.61
1 charge move=1,-0.74 yaw=236.78
1 charge move=1,-0.74 yaw=230.95
1 charge move=1,-0.74 yaw=225.12
1 charge move=1,-0.74 yaw=219.29
1 charge move=1,-0.74 yaw=213.46
1 charge move=1,-0.74 yaw=207.63
1 charge move=1,-0.74 yaw=201.8
1 charge move=1,-0.74 yaw=195.97
1 charge move=1,-0.74 yaw=190.14
1 charge move=1,-0.74 yaw=184.31
1 charge move=1,-0.74 yaw=178.48
1 charge move=1,-0.74 yaw=172.65
1 charge move=1,-0.74 yaw=166.82
1 charge move=1,-0.74 yaw=160.99
1 charge move=1,-0.74 yaw=155.16
1 charge move=1,-0.74 yaw=149.33
1 charge move=1,-0.74 yaw=143.5
1 charge move=1,-0.74 yaw=137.67
1 charge move=1,-0.74 yaw=131.84
1 charge move=1,-0.74 yaw=126.01
1 charge move=1,-0.74 yaw=120.18
1 charge move=1,-0.74 yaw=114.35
1 charge move=1,-0.74 yaw=108.52
1 charge move=1,-0.74 yaw=102.69
1 charge move=1,-0.74 yaw=96.86
1 charge move=1,-0.74 yaw=91.03
1 charge move=1,-0.74 yaw=85.2
1 charge move=1,-0.74 yaw=79.37
1 charge move=1,-0.74 yaw=73.54
1 charge move=1,-0.74 yaw=67.71
1 charge move=1,-0.74 yaw=61.88
1 charge move=1,-0.74 yaw=56.05
1 charge move=1,-0.74 yaw=50.22
1 charge move=1,-0.74 yaw=44.39
1 charge move=1,-0.74 yaw=38.56
1 charge move=1,-0.74 yaw=32.73
1 charge move=1,-0.74 yaw=26.9
1 charge move=1,-0.74 yaw=21.07
1 charge move=1,-0.74 yaw=15.24
1 charge move=1,-0.74 yaw=9.41
1 charge move=1,-0.74 yaw=3.58
1 charge move=1,-0.74 yaw=357.75
1 charge move=1,-0.74 yaw=351.92
1 charge move=1,-0.74 yaw=346.09
1 charge move=1,-0.74 yaw=340.26
1 charge move=1,-0.74 yaw=334.43
1 charge move=1,-0.74 yaw=328.6
1 charge move=1,-0.74 yaw=322.77
1 charge move=1,-0.74 yaw=316.94
1 charge move=1,-0.74 yaw=311.11
1 charge move=1,-0.74 yaw=305.28
1 charge move=1,-0.74 yaw=299.45
1 charge move=1,-0.74 yaw=293.62
1 charge move=1,-0.74 yaw=287.79
1 charge move=1,-0.74 yaw=281.96
1 charge move=1,-0.74 yaw=276.13
1 charge move=1,-0.74 yaw=270.3
1 charge move=1,-0.74 yaw=264.47
1 charge move=1,-0.74 yaw=258.64
1 charge move=1,-0.74 yaw=252.81
1 charge move=1,-0.74 yaw=246.98
1 charge move=1,-0.74 yaw=241.15
1 charge move=1,-0.74 yaw=235.32
1 charge move=1,-0.74 yaw=229.49
1 charge move=1,-0.74 yaw=223.66
1 charge move=1,-0.74 yaw=217.83
1 charge move=1,-0.74 yaw=212
1 charge move=1,-0.74 yaw=206.17
1 charge move=1,-0.74 yaw=200.34
1 charge move=1,-0.74 yaw=194.51
1 charge move=1,-0.74 yaw=188.68
1 charge move=1,-0.74 yaw=182.85
1 charge move=1,-0.74 yaw=177.02
1 charge move=1,-0.74 yaw=171.19
1 charge move=1,-0.74 yaw=165.36
1 charge move=1,-0.74 yaw=159.53
1 charge move=1,-0.74 yaw=153.7
1 charge move=1,-0.74 yaw=147.87
1 charge move=1,-0.74 yaw=142.04
1 charge move=1,-0.74 yaw=136.21
1 charge move=1,-0.74 yaw=130.38
1 charge move=1,-0.74 yaw=124.55
1 charge move=1,-0.74 yaw=118.72
1 charge move=1,-0.74 yaw=112.89
1 charge move=1,-0.74 yaw=107.06
1 charge move=1,-0.74 yaw=101.23
1 charge move=1,-0.74 yaw=95.4
1 charge move=1,-0.74 yaw=89.57
1 charge move=1,-0.74 yaw=83.74
1 charge move=1,-0.74 yaw=77.91
88 grab move=0,1 yaw=320.12 pitch=90
239 move=0,1 yaw=208.33 pitch=78.33
115 charge move=0,0.12 yaw=159.22 pitch=-18.64
2 move=0,0.12
103 charge move=0,0.12
1 charge move=0,1 yaw=195.1 pitch=0
1 charge move=0,1 yaw=190.07
1 charge move=0,1 yaw=185.04
1 charge move=0,1 yaw=180.01
1 charge move=0,1 yaw=174.98
1 charge move=0,1 yaw=169.95
1 charge move=0,1 yaw=164.92
1 charge move=0,1 yaw=159.89
1 charge move=0,1 yaw=154.86
1 charge move=0,1 yaw=149.83
1 charge move=0,1 yaw=144.8
1 charge move=0,1 yaw=139.77
1 charge move=0,1 yaw=134.74
1 charge move=0,1 yaw=129.71
1 charge move=0,1 yaw=124.68
1 charge move=0,1 yaw=119.65
1 charge move=0,1 yaw=114.62
1 charge move=0,1 yaw=109.59
1 charge move=0,1 yaw=104.56
1 charge move=0,1 yaw=99.53
1 charge move=0,1 yaw=94.5
1 charge move=0,1 yaw=89.47
1 charge move=0,1 yaw=84.44
1 charge move=0,1 yaw=79.41
1 charge move=0,1 yaw=74.38
1 charge move=0,1 yaw=69.35
1 charge move=0,1 yaw=64.32
1 charge move=0,1 yaw=59.29
1 charge move=0,1 yaw=54.26
1 charge move=0,1 yaw=49.23
1 charge move=0,1 yaw=44.2
1 charge move=0,1 yaw=39.17
1 charge move=0,1 yaw=34.14
1 charge move=0,1 yaw=29.11
1 charge move=0,1 yaw=24.08
1 move=0,1 yaw=19.05
1 charge move=0,1 yaw=14.02
1 charge move=0,1 yaw=8.99
1 charge move=0,1 yaw=3.96
1 charge move=0,1 yaw=358.93
1 charge move=0,1 yaw=353.9
1 charge move=0,1 yaw=348.87
1 charge move=0,1 yaw=343.84
1 charge move=0,1 yaw=338.81
1 charge move=0,1 yaw=333.78
1 charge move=0,1 yaw=328.75
1 charge move=0,1 yaw=323.72
1 charge move=0,1 yaw=318.69
1 charge move=0,1 yaw=313.66
1 charge move=0,1 yaw=308.63
1 charge move=0,1 yaw=303.6
1 charge move=0,1 yaw=298.57
1 charge move=0,1 yaw=293.54
1 charge move=0,1 yaw=288.51
1 charge move=0,1 yaw=283.48
1 charge move=0,1 yaw=278.45
1 charge move=0,1 yaw=273.42
1 charge move=0,1 yaw=268.39
1 charge move=0,1 yaw=263.36
1 charge move=0,1 yaw=258.33
1 charge move=0,1 yaw=253.3
1 charge move=0,1 yaw=248.27
1 charge move=0,1 yaw=243.24
1 charge move=0,1 yaw=238.21
1 charge move=0,1 yaw=233.18
1 charge move=0,1 yaw=228.15
1 charge move=0,1 yaw=223.12
1 charge move=0,1 yaw=218.09
1 charge move=0,1 yaw=213.06
1 charge move=0,1 yaw=208.03
1 charge move=0,1 yaw=203
1 charge move=0,1 yaw=197.97
1 charge move=0,1 yaw=192.94
1 charge move=0,1 yaw=187.91
1 charge move=0,1 yaw=182.88
1 charge move=0,1 yaw=177.85
1 charge move=0,1 yaw=172.82
1 charge move=0,1 yaw=167.79
1 charge move=0,1 yaw=162.76
1 charge move=0,1 yaw=157.73
1 charge move=0,1 yaw=152.7
1 charge move=0,1 yaw=147.67
1 charge move=0,1 yaw=142.64
1 charge move=0,1 yaw=137.61
1 charge move=0,1 yaw=132.58
1 charge move=0,1 yaw=127.55
1 charge move=0,1 yaw=122.52
1 charge move=0,1 yaw=117.49
1 charge move=0,1 yaw=112.46
1 charge move=0,1 yaw=107.43
1 charge move=0,1 yaw=102.4
1 charge move=0,1 yaw=97.37
1 charge move=0,1 yaw=92.34
1 charge move=0,1 yaw=87.31
1 charge move=0,1 yaw=82.28
1 charge move=0,1 yaw=77.25
1 charge move=0,1 yaw=72.22
1 charge move=0,1 yaw=67.19
1 charge move=0,1 yaw=62.16
1 charge move=0,1 yaw=57.13
1 charge move=0,1 yaw=52.1
1 charge move=0,1 yaw=47.07
1 charge move=0,1 yaw=42.04
1 charge move=0,1 yaw=37.01
1 charge move=0,1 yaw=31.98
1 charge move=0,1 yaw=26.95
1 charge move=0,1 yaw=21.92
1 charge move=0,1 yaw=16.89
1 charge move=0,1 yaw=11.86
23 charge move=0,1 yaw=81.13 pitch=57.72
1 charge move=0,1 yaw=255.47 pitch=-80.63
1 charge move=0,1 yaw=258.16
1 charge move=0,1 yaw=260.85
1 charge move=0,1 yaw=263.54
1 charge move=0,1 yaw=266.23
1 charge move=0,1 yaw=268.92
1 charge move=0,1 yaw=271.61
1 charge move=0,1 yaw=274.3
1 charge move=0,1 yaw=276.99
1 charge move=0,1 yaw=279.68
1 charge move=0,1 yaw=282.37
1 charge move=0,1 yaw=285.06
1 charge move=0,1 yaw=287.75
1 charge move=0,1 yaw=290.44
1 charge move=0,1 yaw=293.13
1 charge move=0,1 yaw=295.82
1 charge move=0,1 yaw=298.51
1 charge move=0,1 yaw=301.2
1 charge move=0,1 yaw=303.89
1 charge move=0,1 yaw=306.58
1 charge move=0,1 yaw=309.27
1 charge move=0,1 yaw=311.96
1 charge move=0,1 yaw=314.65
1 charge move=0,1 yaw=317.34
1 charge move=0,1 yaw=320.03
1 charge move=0,1 yaw=322.72
1 charge move=0,1 yaw=325.41
1 charge move=0,1 yaw=328.1
1 charge move=0,1 yaw=330.79
1 charge move=0,1 yaw=333.48
1 charge move=0,1 yaw=336.17
1 charge move=0,1 yaw=338.86
1 charge move=0,1 yaw=341.55
1 charge move=0,1 yaw=344.24
1 charge move=0,1 yaw=346.93
1 charge move=0,1 yaw=349.62
1 charge move=0,1 yaw=352.31
1 charge move=0,1 yaw=355
1 charge move=0,1 yaw=357.69
1 charge move=0,1 yaw=0.38
1 charge move=0,1 yaw=3.07
1 charge move=0,1 yaw=5.76
1 charge move=0,1 yaw=8.45
1 charge move=0,1 yaw=11.14
1 charge move=0,1 yaw=13.83
1 charge move=0,1 yaw=16.52
1 charge move=0,1 yaw=19.21
1 charge move=0,1 yaw=21.9
1 charge move=0,1 yaw=24.59
1 charge move=0,1 yaw=27.28
1 charge move=0,1 yaw=29.97
1 charge move=0,1 yaw=32.66
1 charge move=0,1 yaw=35.35
1 charge move=0,1 yaw=38.04
1 charge move=0,1 yaw=40.73
1 charge move=0,1 yaw=43.42
1 charge move=0,1 yaw=46.11
1 charge move=0,1 yaw=48.8
1 charge move=0,1 yaw=51.49
1 charge move=0,1 yaw=54.18
1 charge move=0,1 yaw=56.87
1 charge move=0,1 yaw=59.56
1 charge move=0,1 yaw=62.25
1 charge move=0,1 yaw=64.94
1 charge move=0,1 yaw=67.63
1 charge move=0,1 yaw=70.32
1 charge move=0,1 yaw=73.01
1 charge move=0,1 yaw=75.7
1 charge move=0,1 yaw=78.39
1 charge move=0,1 yaw=81.08
1 charge move=0,1 yaw=83.77
1 charge move=0,1 yaw=86.46
1 charge move=0,1 yaw=89.15
1 move=0,1 yaw=91.84
1 charge move=0,1 yaw=94.53
1 charge move=0,1 yaw=97.22
1 charge move=0,1 yaw=99.91
1 charge move=0,1 yaw=102.6
1 charge move=0,1 yaw=105.29
211 plant move=-0.41,-0.31 yaw=246.86 pitch=-90
1 move=0,1 yaw=109.31 pitch=0
1 move=0,1 yaw=104.63
1 move=0,1 yaw=99.95
1 move=0,1 yaw=95.27
1 move=0,1 yaw=90.59
1 move=0,1 yaw=85.91
1 move=0,1 yaw=81.23
1 move=0,1 yaw=76.55
1 move=0,1 yaw=71.87
1 move=0,1 yaw=67.19
1 move=0,1 yaw=62.51
1 move=0,1 yaw=57.83
1 move=0,1 yaw=53.15
1 move=0,1 yaw=48.47
1 move=0,1 yaw=43.79
1 move=0,1 yaw=39.11
1 move=0,1 yaw=34.43
1 move=0,1 yaw=29.75
1 move=0,1 yaw=25.07
1 move=0,1 yaw=20.39
1 move=0,1 yaw=15.71
1 move=0,1 yaw=11.03
1 move=0,1 yaw=6.35
1 move=0,1 yaw=1.67
1 move=0,1 yaw=356.99
1 move=0,1 yaw=352.31
1 move=0,1 yaw=347.63
1 move=0,1 yaw=342.95
1 move=0,1 yaw=338.27
1 move=0,1 yaw=333.59
1 move=0,1 yaw=328.91
1 move=0,1 yaw=324.23
1 move=0,1 yaw=319.55
1 move=0,1 yaw=314.87
1 move=0,1 yaw=310.19
1 move=0,1 yaw=305.51
1 move=0,1 yaw=300.83
1 move=0,1 yaw=296.15
1 move=0,1 yaw=291.47
1 move=0,1 yaw=286.79
1 move=0,1 yaw=282.11
1 move=0,1 yaw=277.43
1 move=0,1 yaw=272.75
1 move=0,1 yaw=268.07
1 move=0,1 yaw=263.39
1 move=0,1 yaw=258.71
1 move=0,1 yaw=254.03
1 move=0,1 yaw=249.35
1 move=0,1 yaw=244.67
1 move=0,1 yaw=239.99
1 move=0,1 yaw=235.31
1 move=0,1 yaw=230.63
1 move=0,1 yaw=225.95
1 move=0,1 yaw=221.27
1 move=0,1 yaw=216.59
1 move=0,1 yaw=211.91
1 move=0,1 yaw=207.23
1 move=0,1 yaw=202.55
1 move=0,1 yaw=197.87
1 move=0,1 yaw=193.19
1 move=0,1 yaw=188.51
1 move=0,1 yaw=183.83
1 move=0,1 yaw=179.15
1 move=0,1 yaw=174.47
1 move=0,1 yaw=169.79
1 move=0,1 yaw=165.11
1 move=0,1 yaw=160.43
1 move=0,1 yaw=155.75
1 move=0,1 yaw=151.07
1 move=0,1 yaw=146.39
1 move=0,1 yaw=141.71
1 move=0,1 yaw=137.03
1 move=0,1 yaw=132.35
teleport 44,52,0
1 move=0,1 yaw=127.67
1 move=0,1 yaw=122.99
1 move=0,1 yaw=118.31
1 move=0,1 yaw=113.63
1 move=0,1 yaw=108.95
1 move=0,1 yaw=104.27
1 move=0,1 yaw=99.59
1 move=0,1 yaw=94.91
1 move=0,1 yaw=90.23
1 move=0,1 yaw=85.55
1 move=0,1 yaw=80.87
1 move=0,1 yaw=76.19
1 move=0,1 yaw=71.51
1 move=0,1 yaw=66.83
1 move=0,1 yaw=62.15
1 move=0,1 yaw=57.47
1 move=0,1 yaw=52.79
1 move=0,1 yaw=48.11
1 move=0,1 yaw=43.43
1 move=0,1 yaw=38.75
1 move=0,1 yaw=34.07
1 move=0,1 yaw=29.39
1 move=0,1 yaw=24.71
1 move=0,1 yaw=20.03
1 move=0,1 yaw=15.35
1 move=0,1 yaw=10.67
1 move=0,1 yaw=5.99
1 move=0,1 yaw=1.31
1 move=0,1 yaw=356.63
1 move=0,1 yaw=351.95
1 move=0,1 yaw=347.27
1 move=0,1 yaw=342.59
1 move=0,1 yaw=337.91
1 move=0,1 yaw=333.23
1 move=0,1 yaw=328.55
1 move=0,1 yaw=323.87
1 move=0,1 yaw=319.19
1 move=0,1 yaw=314.51
1 move=0,1 yaw=309.83
1 move=0,1 yaw=305.15
1 move=0,1 yaw=300.47
1 move=0,1 yaw=295.79
1 move=0,1 yaw=291.11
1 move=0,1 yaw=286.43
1 move=0,1 yaw=281.75
1 move=0,1 yaw=277.07
1 move=0,1 yaw=272.39
1 move=0,1 yaw=267.71
1 move=0,1 yaw=263.03
1 move=0,1 yaw=258.35
1 move=0,1 yaw=253.67
1 move=0,1 yaw=248.99
1 move=0,1 yaw=244.31
1 move=0,1 yaw=239.63
1 move=0,1 yaw=234.95
1 move=0,1 yaw=230.27
1 move=0,1 yaw=225.59
1 move=0,1 yaw=220.91
1 move=0,1 yaw=216.23
1 move=0,1 yaw=211.55
1 move=0,1 yaw=206.87
1 move=0,1 yaw=202.19
1 move=0,1 yaw=197.51
1 move=0,1 yaw=192.83
1 move=0,1 yaw=188.15
1 move=0,1 yaw=183.47
1 move=0,1 yaw=178.79
1 move=0,1 yaw=174.11
1 move=0,1 yaw=169.43
1 move=0,1 yaw=164.75
1 move=0,1 yaw=160.07
1 move=0,1 yaw=155.39
1 move=0,1 yaw=150.71
1 move=0,1 yaw=146.03
1 move=0,1 yaw=141.35
1 move=0,1 yaw=136.67
1 move=0,1 yaw=131.99
1 move=0,1 yaw=127.31
1 move=0,1 yaw=122.63
1 move=0,1 yaw=117.95
1 move=0,1 yaw=113.27
1 move=0,1 yaw=108.59
1 move=0,1 yaw=103.91
1 move=0,1 yaw=99.23
1 move=0,1 yaw=94.55
1 move=0,1 yaw=89.87
1 move=0,1 yaw=85.19
1 move=0,1 yaw=80.51
1 move=0,1 yaw=75.83
1 move=0,1 yaw=71.15
1 move=0,1 yaw=66.47
1 move=0,1 yaw=61.79
1 move=0,1 yaw=57.11
1 move=0,1 yaw=52.43
1 move=0,1 yaw=47.75
1 move=0,1 yaw=43.07
1 move=0,1 yaw=38.39
1 move=0,1 yaw=33.71
1 move=0,1 yaw=29.03
1 move=0,1 yaw=24.35
1 move=0,1 yaw=19.67
1 move=0,1 yaw=14.99
1 move=0,1 yaw=10.31
1 move=0,1 yaw=5.63
1 move=0,1 yaw=0.95
1 move=0,1 yaw=356.27
1 move=0,1 yaw=351.59
1 move=0,1 yaw=346.91
1 move=0,1 yaw=342.23
1 move=0,1 yaw=337.55
1 move=0,1 yaw=332.87
1 move=0,1 yaw=328.19
1 move=0,1 yaw=323.51
1 move=0,1 yaw=318.83
1 move=0,1 yaw=314.15
1 move=0,1 yaw=309.47
1 move=0,1 yaw=304.79
1 move=0,1 yaw=300.11
1 move=0,1 yaw=295.43
1 move=0,1 yaw=290.75
1 move=0,1 yaw=286.07
1 move=0,1 yaw=281.39
1 move=0,1 yaw=276.71
1 move=0,1 yaw=272.03
1 move=0,1 yaw=267.35
1 move=0,1 yaw=262.67
1 move=0,1 yaw=257.99
1 move=0,1 yaw=253.31
1 move=0,1 yaw=248.63
1 move=0,1 yaw=243.95
1 move=0,1 yaw=239.27
1 move=0,1 yaw=234.59
1 move=0,1 yaw=229.91
1 move=0,1 yaw=225.23
1 move=0,1 yaw=220.55
1 move=0,1 yaw=215.87
1 move=0,1 yaw=211.19
1 move=0,1 yaw=206.51
1 move=0,1 yaw=201.83
1 move=0,1 yaw=197.15
1 move=0,1 yaw=192.47
1 move=0,1 yaw=187.79
1 move=0,1 yaw=183.11
1 move=0,1 yaw=178.43
1 move=0,1 yaw=173.75
1 move=0,1 yaw=169.07
1 move=0,1 yaw=164.39
1 move=0,1 yaw=159.71
1 move=0,1 yaw=155.03
1 move=0,1 yaw=150.35
1 move=0,1 yaw=145.67
1 move=0,1 yaw=140.99
1 move=0,1 yaw=136.31
1 move=0,1 yaw=131.63
1 move=0,1 yaw=126.95
1 move=0,1 yaw=122.27
1 move=0,1 yaw=117.59
43 charge move=-0.64,-1 yaw=317.46 pitch=23.34

event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 341 bounce penalty meter=1
event 423 killbox
event 423 respawn
event 424 bounce default
event 492 bounce default
event 560 bounce default
event 628 plant
event 739 bounce default
event 806 bounce power meter=0.69 released=-1
event 967 killbox
event 967 respawn
event 968 bounce default
event 1036 miss meter=0.54 by=-5
event 1036 bounce penalty meter=0.54 released=-16
event 1088 bounce default
event 1156 bounce default
event 1224 bounce default
event 1292 bounce default
event 1360 bounce default
event 1428 bounce default
event 1495 miss meter=1 by=55
event 1496 bounce penalty meter=1
event 1578 killbox
event 1578 respawn
event 1579 bounce default
event 1647 plant
event 1652 bounce default
event 1654 post_coyote_bounce power meter=0.02 released=2
event 1722 bounce power meter=0.03 released=-5 combo=1
event 1794 bounce power meter=0.4 released=-1 combo=2
event 1929 killbox
event 1929 respawn
event 1930 bounce default
event 1998 bounce default
event 2066 bounce power meter=0.01 released=-9
event 2135 plant
event 2141 bounce default
event 2143 post_coyote_bounce power meter=0.02 released=2
event 2211 bounce power meter=0.06 released=-3 combo=1
event 2286 bounce default
event 2354 bounce default
event 2401 bounce default
event 2403 post_coyote_bounce power meter=0.78 released=2
event 2549 miss meter=0.06 by=-66
event 2549 bounce penalty meter=0.06 released=-77
event 2616 miss meter=0.2 by=17
event 2616 bounce penalty meter=0.2 released=-38
event 2678 bounce default
event 2746 bounce default
event 2849 killbox
event 2849 respawn
event 2850 bounce default
event 2918 bounce power meter=0.17 released=-3
event 3003 plant
event 3015 bounce power meter=0.02
event 3084 bounce power meter=0.04 combo=1
event 3157 bounce power meter=0.28 released=-1 combo=2
event 3254 plant
event 3637 bounce power meter=1
event 3825 killbox
event 3825 respawn
event 3826 bounce default
event 3894 bounce default
event 3962 bounce default
event 4030 bounce default
event 4133 killbox
event 4133 respawn
event 4134 bounce default
event 4202 bounce power meter=0.7 released=-1
event 4341 bounce power meter=1 combo=1
event 4511 bounce power meter=1 combo=2
event 4700 killbox
event 4700 respawn
event 4701 plant
event 4728 bounce default
event 4795 bounce default
event 4801 bounce default
event 4869 bounce default
event 4937 bounce default
pose rider position 0:-1,0,0 1:-1,0,0 10:-1.01,0.38,0.37 21:-1.06,0.83,0.67 32:-1.19,1.27,0.8 43:-1.42,1.67,0.76 54:-1.74,1.99,0.55
pose rider position 64:-2.1,2.21,0.22 69:-2.29,2.27,0 78:-2.58,2.03,0.37 89:-2.85,1.67,0.67 100:-3.03,1.25,0.8 111:-3.08,0.79,0.76
pose rider position 122:-3.02,0.35,0.55 132:-2.94,0.07,0.22 137:-2.93,-0.01,0 146:-3.1,0.29,0.37 157:-3.33,0.69,0.67 168:-3.55,1.09,0.8
pose rider position 179:-3.78,1.49,0.76 190:-4.01,1.88,0.55 200:-4.22,2.24,0.22 205:-4.33,2.42,0 214:-4.53,2.73,0.37 225:-4.79,3.11,0.67
pose rider position 236:-5.05,3.49,0.8 247:-5.32,3.86,0.76 258:-5.6,4.23,0.55 268:-5.85,4.55,0.22 273:-5.99,4.72,0 282:-6.22,4.99,0.37
pose rider position 292:-6.38,5.24,0.65 302:-6.42,5.39,0.79 313:-6.38,5.45,0.78 324:-6.26,5.42,0.6 335:-6.25,5.41,0.26 341:-6.3,5.43,0
pose rider position 351:-6.57,5.58,0.2 362:-6.96,5.79,0.25 372:-7.34,5.97,0.15 382:-7.73,6.12,-0.08 392:-8.12,6.25,-0.46
pose rider position 403:-8.57,6.37,-1.03 414:-9.01,6.47,-1.77 422:-9.34,6.52,-2.42 423:-1,0,0 424:-1,0,0 433:-1.16,-0.05,0.37
pose rider position 444:-1.39,-0.13,0.67 455:-1.66,-0.23,0.8 466:-1.97,-0.34,0.76 477:-2.33,-0.46,0.55 487:-2.7,-0.58,0.22
pose rider position 492:-2.89,-0.65,0 501:-3.25,-0.77,0.37 512:-3.68,-0.92,0.67 523:-4.11,-1.07,0.8 534:-4.55,-1.22,0.76
pose rider position 545:-4.98,-1.37,0.55 555:-5.37,-1.51,0.22 560:-5.57,-1.58,0 569:-5.92,-1.7,0.37 580:-6.36,-1.85,0.67
pose rider position 591:-6.77,-2.05,0.8 602:-7.13,-2.34,0.76 613:-7.43,-2.68,0.55 623:-7.66,-3.03,0.22 628:-7.76,-3.21,0
pose rider position 738:-7.76,-3.21,0 747:-7.51,-3.48,0.37 758:-7.26,-3.87,0.67 769:-7.13,-4.26,0.8 778:-7.1,-4.48,0.78
pose rider position 789:-7.1,-4.63,0.6 800:-7.16,-4.79,0.26 806:-7.22,-4.91,0 816:-7.43,-5.56,0.89 827:-7.63,-6.29,1.71
pose rider position 838:-7.84,-7.02,2.36 849:-8.08,-7.73,2.84 860:-8.33,-8.44,3.15 870:-8.57,-9.09,3.29 881:-8.85,-9.79,3.28
pose rider position 891:-9.12,-10.42,3.12 901:-9.39,-11.05,2.83 911:-9.67,-11.68,2.4 922:-9.92,-12.39,1.77 933:-10.12,-13.12,0.96
pose rider position 943:-10.31,-13.78,0.09 953:-10.56,-14.42,-0.93 964:-10.94,-15.07,-2.2 966:-11.02,-15.18,-2.46 967:-1,0,0
pose rider position 968:-1,0,0 977:-1.19,0.32,0.37 988:-1.36,0.75,0.67 999:-1.44,1.2,0.8 1010:-1.39,1.64,0.76 1021:-1.25,2,0.55
pose rider position 1031:-1.18,2.21,0.22 1036:-1.19,2.31,0 1046:-1.44,2.56,0.29 1056:-1.69,2.89,0.44 1066:-1.87,3.26,0.45
pose rider position 1076:-1.94,3.64,0.33 1085:-1.94,3.91,0.09 1088:-1.93,3.96,0 1097:-1.89,3.64,0.37 1108:-1.9,3.19,0.67
pose rider position 1119:-1.9,2.73,0.8 1130:-1.83,2.28,0.76 1141:-1.72,1.83,0.55 1151:-1.59,1.44,0.22 1156:-1.51,1.25,0
pose rider position 1165:-1.33,0.92,0.37 1176:-1.1,0.52,0.67 1187:-0.86,0.13,0.8 1198:-0.61,-0.26,0.76 1209:-0.37,-0.64,0.55
pose rider position 1219:-0.14,-0.99,0.22 1224:-0.03,-1.17,0 1233:0.18,-1.48,0.37 1244:0.44,-1.86,0.67 1255:0.69,-2.24,0.8
pose rider position 1266:0.95,-2.62,0.76 1277:1.21,-3,0.55 1287:1.44,-3.34,0.22 1292:1.56,-3.51,0 1301:1.77,-3.82,0.37 1311:1.94,-4.08,0.65
pose rider position 1321:2.03,-4.2,0.79 1332:2.09,-4.18,0.78 1343:2.23,-4.14,0.6 1354:2.49,-4.13,0.26 1360:2.68,-4.14,0
pose rider position 1369:3.05,-4.21,0.37 1380:3.5,-4.31,0.67 1391:3.94,-4.42,0.8 1396:4.14,-4.47,0.8 1406:4.15,-4.59,0.7
pose rider position 1416:4.15,-4.73,0.46 1426:4.15,-4.9,0.09 1428:4.15,-4.94,0 1437:4.15,-5.18,0.37 1448:4.15,-5.51,0.67
pose rider position 1459:4.18,-5.87,0.8 1470:4.32,-6.26,0.76 1481:4.56,-6.65,0.55 1491:4.82,-6.98,0.22 1496:4.94,-7.15,0
pose rider position 1506:5.05,-7.4,0.2 1517:5.17,-7.76,0.25 1527:5.29,-8.16,0.15 1537:5.4,-8.56,-0.08 1547:5.49,-8.96,-0.46
pose rider position 1558:5.59,-9.41,-1.03 1569:5.68,-9.86,-1.77 1577:5.75,-10.19,-2.42 1578:-1,0,0 1579:-1,0,0 1588:-1.04,-0.04,0.37
pose rider position 1599:-1.1,-0.1,0.67 1610:-1.18,-0.18,0.8 1621:-1.26,-0.26,0.76 1632:-1.36,-0.36,0.55 1642:-1.52,-0.42,0.22
pose rider position 1647:-1.63,-0.44,0 1651:-1.63,-0.44,0 1653:-1.61,-0.4,0.09 1662:-1.86,-0.1,0.45 1672:-2.06,0.13,0.72
pose rider position 1683:-2.26,0.34,0.85 1694:-2.46,0.55,0.81 1704:-2.6,0.67,0.63 1714:-2.76,0.78,0.31 1721:-2.91,0.86,0.01
pose rider position 1722:-2.92,0.88,0 1732:-2.78,1.33,0.43 1742:-2.7,1.72,0.71 1752:-2.62,2,0.86 1763:-2.56,2.21,0.86 1773:-2.6,2.34,0.71
pose rider position 1783:-2.75,2.43,0.43 1793:-3,2.49,0.01 1794:-3.03,2.49,0 1803:-3.69,2.33,0.62 1813:-4.42,2.15,1.18 1823:-5.14,1.96,1.6
pose rider position 1834:-5.94,1.74,1.9 1845:-6.73,1.5,2.03 1856:-7.52,1.26,1.99 1867:-8.31,1.02,1.79 1877:-9.03,0.79,1.45
pose rider position 1886:-9.67,0.58,1.04 1896:-10.39,0.35,0.44 1906:-11.1,0.11,-0.29 1917:-11.85,-0.13,-1.26 1928:-12.51,-0.29,-2.4
pose rider position 1929:-1,0,0 1930:-1,0,0 1939:-0.81,0.22,0.37 1950:-0.53,0.54,0.67 1961:-0.23,0.89,0.8 1972:0.07,1.24,0.76
pose rider position 1983:0.3,1.6,0.55 1993:0.41,1.97,0.22 1998:0.43,2.18,0 2007:0.21,2.47,0.37 2018:-0.11,2.81,0.67 2029:-0.45,3.11,0.8
pose rider position 2040:-0.82,3.39,0.76 2051:-1.2,3.64,0.55 2061:-1.55,3.87,0.22 2066:-1.71,4,0 2076:-1.8,4.43,0.41 2086:-1.88,4.84,0.68
pose rider position 2096:-1.92,5.23,0.81 2106:-2.03,5.62,0.81 2117:-2.15,6.02,0.64 2127:-2.3,6.31,0.34 2135:-2.45,6.47,0
pose rider position 2140:-2.45,6.47,0 2150:-2.03,6.37,0.42 2160:-1.72,6.31,0.7 2170:-1.55,6.27,0.83 2180:-1.44,6.26,0.84
pose rider position 2191:-1.28,6.24,0.68 2202:-1.04,6.22,0.35 2210:-0.81,6.18,0.01 2211:-0.78,6.17,0 2222:-0.38,5.72,0.49
pose rider position 2233:-0.01,5.24,0.8 2244:0.35,4.75,0.95 2255:0.68,4.25,0.93 2266:1.01,3.74,0.74 2277:1.33,3.23,0.38
pose rider position 2285:1.55,2.85,0.01 2286:1.58,2.8,0 2295:1.75,2.47,0.37 2306:1.96,2.06,0.67 2317:2.17,1.65,0.8 2328:2.38,1.24,0.76
pose rider position 2339:2.61,0.85,0.55 2349:2.83,0.49,0.22 2354:2.95,0.32,0 2363:3.19,0.03,0.37 2374:3.49,-0.31,0.67 2385:3.79,-0.66,0.8
pose rider position 2396:4.09,-1,0.76 2400:4.21,-1.12,0.7 2401:-20,84,0 2402:-19.97,83.97,0.05 2412:-20.34,84.21,1 2423:-20.72,84.45,1.88
pose rider position 2433:-21.02,84.7,2.54 2444:-21.37,84.88,3.1 2455:-21.62,85.01,3.49 2466:-21.84,85.13,3.72 2476:-21.98,85.16,3.78
pose rider position 2487:-22.03,85.12,3.68 2498:-21.98,84.98,3.42 2509:-21.85,84.75,2.99 2520:-21.63,84.43,2.39 2531:-21.36,84.06,1.62
pose rider position 2541:-21.11,83.73,0.77 2549:-20.9,83.47,0 2559:-20.63,83.16,0.39 2569:-20.43,82.93,0.64 2580:-20.33,82.81,0.76
pose rider position 2590:-20.22,82.8,0.71 2599:-20.06,82.87,0.56 2609:-19.84,83.02,0.25 2615:-19.67,83.15,0 2617:-19.61,83.2,0.04
pose rider position 2626:-19.37,83.48,0.36 2635:-19.13,83.76,0.57 2646:-18.83,84.11,0.67 2657:-18.54,84.47,0.6 2667:-18.28,84.79,0.39
pose rider position 2677:-18.03,85.12,0.04 2678:-18,85.15,0 2687:-17.78,85.45,0.37 2698:-17.5,85.82,0.67 2709:-17.26,86.21,0.8
pose rider position 2720:-17.07,86.63,0.76 2731:-16.92,87.06,0.55 2741:-16.8,87.46,0.22 2746:-16.75,87.66,0 2755:-16.71,88.03,0.37
pose rider position 2766:-16.66,88.49,0.67 2777:-16.62,88.95,0.8 2788:-16.59,89.4,0.76 2799:-16.56,89.86,0.55 2809:-16.53,90.28,0.22
pose rider position 2820:-16.5,90.74,-0.31 2830:-16.48,91.15,-0.94 2840:-16.46,91.57,-1.7 2848:-16.44,91.9,-2.41 2849:-1,0,0
pose rider position 2850:-1,0,0 2859:-0.98,0.38,0.37 2870:-0.96,0.83,0.67 2881:-0.92,1.28,0.8 2892:-0.8,1.63,0.76 2903:-0.61,1.91,0.55
pose rider position 2913:-0.44,2.15,0.22 2918:-0.35,2.26,0 2928:-0.13,2.37,0.52 2938:0.09,2.51,0.9 2947:0.28,2.7,1.13 2958:0.5,3,1.25
pose rider position 2968:0.7,3.36,1.21 2978:0.95,3.68,1.04 2989:1.19,4.07,0.69 2999:1.4,4.41,0.22 3003:1.47,4.56,0 3014:1.47,4.56,0
pose rider position 3024:1.42,4.09,0.42 3035:1.39,3.58,0.72 3046:1.33,3.08,0.85 3057:1.3,2.59,0.81 3067:1.23,2.18,0.63 3078:1.06,1.77,0.27
pose rider position 3084:0.96,1.59,0 3093:1.29,1.66,0.4 3103:1.6,1.74,0.7 3113:1.81,1.84,0.87 3123:1.96,1.93,0.9 3133:2.03,1.98,0.79
pose rider position 3144:2.03,2.04,0.51 3155:2.04,2.11,0.06 3156:2.04,2.12,0.01 3157:2.04,2.12,0 3168:2.22,2.24,0.66 3179:2.42,2.37,1.14
pose rider position 3189:2.62,2.49,1.44 3200:2.86,2.63,1.6 3211:3.12,2.78,1.6 3221:3.37,2.92,1.45 3231:3.65,3.06,1.16 3241:3.94,3.21,0.73
pose rider position 3251:4.21,3.39,0.17 3254:4.27,3.46,0 3636:4.27,3.46,0 3646:4.34,4.2,1.11 3656:4.35,4.86,2.08 3666:4.28,5.48,2.91
pose rider position 3675:4.17,6.04,3.54 3685:4.11,6.67,4.11 3695:4.14,7.28,4.54 3704:4.22,7.75,4.8 3714:4.28,8.12,4.97 3724:4.25,8.43,5
pose rider position 3734:4.14,8.79,4.88 3744:4.05,9.2,4.63 3754:4.06,9.61,4.24 3765:4.16,9.99,3.65 3775:4.33,10.24,2.97
pose rider position 3785:4.58,10.43,2.14 3794:4.87,10.54,1.29 3804:5.27,10.6,0.2 3815:5.73,10.58,-1.15 3824:6.1,10.52,-2.39
pose rider position 3825:-1,0,0 3826:-1,0,0 3835:-0.71,-0.24,0.37 3846:-0.36,-0.53,0.67 3857:-0.08,-0.85,0.8 3868:0.09,-1.22,0.76
pose rider position 3879:0.14,-1.66,0.55 3889:0.1,-2.07,0.22 3894:0.05,-2.27,0 3903:-0.21,-2.54,0.37 3914:-0.55,-2.85,0.67
pose rider position 3925:-0.91,-3.14,0.8 3936:-1.27,-3.41,0.76 3947:-1.65,-3.67,0.55 3957:-2,-3.9,0.22 3962:-2.18,-4.01,0
pose rider position 3971:-2.5,-4.2,0.37 3982:-2.9,-4.42,0.67 3993:-3.3,-4.65,0.8 4004:-3.7,-4.87,0.76 4015:-4.1,-5.09,0.55
pose rider position 4025:-4.47,-5.29,0.22 4030:-4.65,-5.39,0 4039:-4.98,-5.57,0.37 4050:-5.38,-5.79,0.67 4061:-5.79,-6.01,0.8
pose rider position 4072:-6.19,-6.22,0.76 4083:-6.59,-6.44,0.55 4093:-6.96,-6.64,0.22 4104:-7.37,-6.84,-0.31 4114:-7.75,-7.02,-0.94
pose rider position 4124:-8.13,-7.19,-1.7 4132:-8.44,-7.32,-2.41 4133:-1,0,0 4134:-1,0,0 4143:-1.05,0.02,0.37 4154:-1.13,0.05,0.67
pose rider position 4165:-1.22,0.08,0.8 4176:-1.32,0.12,0.76 4187:-1.44,0.17,0.55 4197:-1.56,0.21,0.22 4202:-1.62,0.24,0
pose rider position 4212:-1.84,0.32,0.9 4222:-2.08,0.41,1.65 4231:-2.29,0.49,2.22 4242:-2.57,0.6,2.75 4253:-2.87,0.71,3.12
pose rider position 4263:-3.15,0.81,3.3 4272:-3.41,0.91,3.35 4282:-3.71,1.03,3.28 4292:-4.02,1.15,3.06 4302:-4.35,1.27,2.71
pose rider position 4313:-4.75,1.41,2.16 4324:-5.18,1.57,1.44 4334:-5.53,1.79,0.64 4341:-5.73,1.99,0 4351:-5.17,2.52,1.11
pose rider position 4361:-4.55,2.97,2.08 4371:-3.95,3.31,2.91 4380:-3.52,3.53,3.54 4390:-3.17,3.76,4.11 4400:-2.89,4.06,4.54
pose rider position 4411:-2.61,4.43,4.85 4421:-2.35,4.75,4.99 4432:-2.1,5.14,4.98 4443:-1.9,5.51,4.8 4453:-1.74,5.71,4.49
pose rider position 4463:-1.54,5.81,4.04 4473:-1.25,5.85,3.46 4483:-0.87,5.88,2.73 4493:-0.45,5.94,1.87 4503:-0.05,6.05,0.87
pose rider position 4510:0.21,6.17,0.08 4511:0.25,6.19,0 4521:0.49,7.06,1.11 4531:0.76,7.91,2.08 4541:1.08,8.76,2.91 4550:1.4,9.5,3.54
pose rider position 4560:1.8,10.31,4.11 4570:2.22,11.1,4.54 4581:2.73,11.95,4.85 4591:3.23,12.7,4.99 4602:3.81,13.5,4.98
pose rider position 4613:4.42,14.28,4.8 4623:5,14.97,4.49 4633:5.61,15.63,4.04 4643:6.24,16.28,3.46 4653:6.88,16.91,2.73
pose rider position 4663:7.55,17.51,1.87 4673:8.23,18.1,0.87 4684:8.99,18.73,-0.39 4695:9.77,19.34,-1.82 4699:10.06,19.55,-2.39
pose rider position 4700:-1,0,0 4727:-1,0,0 4736:-1.11,0.36,0.37 4747:-1.18,0.81,0.67 4758:-1.14,1.26,0.8 4769:-1,1.61,0.76
pose rider position 4779:-0.9,1.78,0.58 4790:-0.9,1.84,0.22 4795:-0.94,1.86,0 4800:-1.13,1.95,0.22 4801:44,52,0 4810:43.78,52.31,0.37
pose rider position 4821:43.58,52.72,0.67 4832:43.5,53.16,0.8 4843:43.52,53.53,0.76 4852:43.57,53.69,0.6 4863:43.55,53.75,0.26
pose rider position 4869:43.5,53.76,0 4878:43.13,53.84,0.37 4889:42.7,54.01,0.67 4900:42.35,54.28,0.8 4910:42.13,54.54,0.77
pose rider position 4920:42.04,54.71,0.6 4930:42,54.75,0.29 4937:41.94,54.71,0 4947:41.58,54.5,0.4 4957:41.19,54.36,0.66
pose rider position 4967:40.78,54.32,0.79 4977:40.36,54.38,0.77 4988:39.94,54.54,0.6 4999:39.55,54.78,0.25 5000:39.52,54.81,0.21
pose rider meter 0:0 122:0 219:1 284:1 285:0 738:0 804:0.69 805:0 821:0.16 822:0 911:0 966:0.57 967:0 1019:0.54 1020:0
pose rider meter 1331:0 1428:1 1439:1 1440:0 1496:0 1577:0.84 1578:0 1629:0.53 1630:0 1637:0.05 1638:0 1651:0 1653:0.02
pose rider meter 1661:0.02 1675:0.17 1676:0 1684:0.04 1690:0.1 1691:0 1700:0.09 1701:0 1713:0 1716:0.03 1719:0 1732:0.14
pose rider meter 1733:0 1742:0.02 1752:0.13 1753:0 1792:0.4 1793:0 1891:1 1908:1 1909:0 2055:0 2068:0.02 2079:0.14 2080:0
pose rider meter 2092:0.02 2094:0.04 2096:0 2104:0.03 2105:0.04 2107:0 2113:0.04 2115:0 2131:0 2134:0.03 2137:0 2142:0.02
pose rider meter 2175:0.02 2198:0.26 2199:0 2207:0.06 2208:0 2327:0 2402:0.78 2403:0 2417:0 2426:0.09 2427:0 2436:0.06
pose rider meter 2440:0.1 2441:0 2454:0 2467:0.02 2471:0.06 2472:0 2558:0 2577:0.2 2578:0 2697:0 2794:1 2848:1 2849:0
pose rider meter 2891:0.44 2892:0 2901:0.03 2914:0.17 2915:0 2926:0.09 2927:0 2946:0 2973:0.28 2974:0 2994:0 2996:0.02
pose rider meter 3014:0.02 3022:0.02 3028:0.08 3029:0 3045:0 3054:0.09 3055:0 3057:0.02 3081:0.02 3083:0.04 3085:0 3093:0.04
pose rider meter 3107:0.19 3108:0 3116:0.04 3118:0.06 3119:0 3130:0.02 3155:0.28 3156:0 3242:0.89 3243:0 3476:0 3573:1
pose rider meter 3636:1 3637:0 3646:0.02 3741:1 3758:1 3759:0 4085:0 4132:0.49 4133:0 4200:0.7 4201:0 4299:1 4340:1 4341:0
pose rider meter 4438:1 4510:1 4511:0 4516:0.05 4517:0 4957:0 5000:0.45
pose rider standing 0:0 627:0 628:1 738:1 739:0 1646:0 1647:1 1651:1 1652:0 2134:0 2135:1 2140:1 2141:0 3002:0 3003:1 3014:1
pose rider standing 3015:0 3253:0 3254:1 3636:1 3637:0 4700:0 4701:1 4727:1 4728:0
check all 0 tdYcBbXn+;g/cKHH?Xu;Il*P;X!IaZF*oNGhQgYIZIar;uLesshgsCJSlK;Z$Nl&DEJndihAxeBjKMofx;dDkgUdSApNVMXUyM?yN;KtOtr;jOZKYK@MBOhP
check all 40 ;dA?rTCOXFwtmdSfet&FEIik/YrfwkefCZtlHpXvIMo.nNi!pxRt@pfFOzyVPCG.OQAPUKovyP.b;eQExnHa&/MdHvN+MhwNGhMkyDlpUhiMBP-ePYQEzjtf
check all 80 X+yM.CZ/PNqKlUXrEyNNrFUKFTCI+W@ztBn-fCVC;RirOyel$movkq-e-uWw;OHuWcqgwlsC+.Trn@eAkUPb.JunEjjyqTrmHu$Wt$Ay$QNI+!!NRp$Hx.&m
check all 120 mZCzRy+NxfDy*-Wp;xTn;ngnkf!tY!;@Yf/VdxT/.+puLsNEie!MqIkd;%jW-qS!J+BfZv?eW&hel.dmfWW.yljLHWzeZOIkGxcO?UWZ*FzVDQdqmOk?htAf
check all 160 o!jm?DX.nfcxjqKmykBpHpwGg!al%+E!UEzqKmlExMSfa-%jsEcG.ED+n@$u.tlHvqMoPghStt;A*Jby;A@qHnPcFMMGS!bXT-&IOiBBJmrQ@wbs!ICFrYqd
check all 200 KvMHX*ZnNmRsV%c?OZZbLk/-w@I!ijgWiCzng+k$V;K&@E.xm;OMrGErr&/XzNigVrCdOOsFr*iyY&/dDjXSIDYyEqEdIY%FQYu;$LrXxoF-NIQ+$nO/.!RZ
check all 240 MIuNajc.!cy;+sMYeRItm.cAY++*g?qqwio;UzA@OvabBG/BLDE+wdEQa/$JulFm@RRgQhDQHr?Aa.!HRmPRkaf+*oKjfMG?OtwP?;$CCCH/pFS/ADVtmZHw
check all 280 BKLvF%Y&hQrCHX+eiGxmKcoiHM*g!?ZK/kSHnXnncHdIyRpLSGkFhbPV-HdHkE;k/mu-A.i%MOB/l+RtDeIs%ICxgS$REby&OS?uuNeQEkaGRpT/SgCLwct%
check all 320 XZqnN!B+-/B?xmW-jje/Z*bVHaBzuR-S!k%GRJvD%*Ppgd@X-@%b@YeFxyDfDqikhLVyl;hACp%N/CmwobnTWoOY!RM?;MbXk/EAMuFm@nAC?BaLlt&h+*d;
check all 360 X.qrPubtAFIqnKkC&ipE-lXGKUy?tqOkI+RSIzJCWe*uDapIoCVulbGC%ZHNP-$rXNTm;WS!JH.Y?KtmjglE?.B*tdprP%HRNck%pOrmRNicapXfoVNbNP**
check all 400 PinmWjDk+d.gFZe?MmI@ci!rYyAxCSNH.McBOWPsLN&uTNKYp%v?qaeYxsYieYRnXMEZigFrQP.M;?$nbgziEuIJcWkxo$A+IJ&tL;ZoI*JgZqpj+@tlbcTt
check all 440 iV@ip!tJ.unjyEeFpJZavl.t*F!vlY!AW%rdBjLtxwoYVmIfLRoKiYT%.HO*n$goXPm$$RotNqhKBytZiaR$h*QAr$YAjDyWZCYDbS-.yWdLmz!nBhIq&qy@
check all 480 Nw%$?ZfMREelUljaj.NJYb;*GZLOCHkrKMP$Gg!gVRRNEFArS@ZZKjNVBGMEvZx!DGsmofUknW?Pa&QChBUVsxmY*!iZnKMwj?NM/W-TjleMQjzH%FZ?;rLA
check all 520 /;!xpLZcl%qeVEe@m-W;u!Ugx?/QvBaliTIlcgxYKZSH&U/EUGZPgRVBRTPQo$omX&qun.TuMF?bBCnjrPPwwf*GIEByLPp*RBy+LtzJCpXjoQe-xFDzGJJq
check all 560 rtBDVBm!JQWggzNPyG;zPIvhWlGofPEpKm-BwX&vjnLyAtnmM%i+OknkOVTXdHy-?stj/r&bZM&c%waSrowBhwMVlBsiQUwOAtdZ?gBNN-jwnxd&Xmr-!?Lh
check all 600 dPqCA%uxg/cnxJ&taQXp-YO@iRtZWi/QCqKYc..&RMv.eb&lNnkPuMY@UGw&zbBqBrU-.wQuJNObZZKtjxlcJ/gc!vZML;d&LltRWj!;l;n.ZWKTYh;RiwQ/
check all 640 LRAwZcZmE!JodJeOZa/BhS;IBAhzVPwjhaiN&jNeQ@z@!NHESf-DMHc@YsQfwHtbKlHGPZcL&mJfWfJIUiwEgbbxAu;+QFThrerTeUuBGnBa;QX;o-HKRB!?
check all 680 B?xTm@&vEZiUhhV$QKMo&NK..x/@%iRlB-qKwQaAf$bLs+nAPI+io*WBko@ZoJrUtSP+/@hFFbo-@lW.p!sGcfSQGraQjhLFiDT&qudGPr/glr*DpqdPfwWl
check all 720 w;d*?w?vugnZ.NXBBKHkSOQp*!PTC.doFHrAQUn*!!Gqs.gWB-IO@tnNSP//MIW@XTAS.-Lr.j;BtYcWk.;iwGwpRZXDyxSYQTE-YoDNXKYKbbMFm?MiJuJZ
check all 760 AJcw!$vTl@UCIBWREY%M-.ad/SQC%JBe;XYPX+TQcTL;NTCUBuehZjcohRz?*Awnvp/+HS$l;*&upn+amsNsU?dFFeiROdy&FCCyypPMnFSA/cOl;YWl&gGT
check all 800 Sy.CSPeUjtFRG*gIv-G/@brrZPGnvbqKUcDtqj*MiIEHvSww*$vK-mBpYyOfD%Poof!wbsGkKvjrp!Lw/?c*CEISsWEL-xSYJPiyzunH;badk&inPoj?UYXO
check all 840 ith&roUrYte*LWcwzY&MWPWHP@In*JKIzgCZv;TyhhaWGl&oauVN$avJX;sm*iEyllWzTt-nlx.Zzt!xxTbM?PuIN%jecQ/ESGfxL*FEYCBXIIxCMQcYHNBD
check all 880 yU?EFtdf@WE.+s*UXjCtTnlzRSQfYdJdabpdhALcdz/aHi+*%gX/ApXRR!GGCa&XmxBYmeP+moq/b/NyFSXG/I@!SLF@mHZyPCPbIlTKoj/orqANcJP@aZjy
check all 920 xdhcYaOIacAtOlWuULJfDn;jp%A-fxG$jg;lrO-AuXHTR+qW-GVnAqQSxSrJMKLY*ptjPy;PnuuZ!MuiFltrFX/EsLobT-X*pUOlCPGg*$T%GDUk;D*!VStv
check all 960 mr?ebOP!CUnj&c!h@lqDdw?HLKTbQcaTGnQmWZhpJ+jq&Viv/VqZevlNtFNUCnXMIJbZ!xhNcMwNthsmaimSlK%nqOZcnDSvh@JDZjI+qwrjpAR!uk+lDW%A
check all 1000 al-CdMX+HJoQNUQQwy$%Xp.xC!?mw??vo$/nBWBB-.B-CUWEZXWSqhsBSM;&MNXMc+@%hgVEBEeyA$ZWFfRTGCe$NKv?iT?pYgLkBNrGyZ&p.BssOwGAqzdP
check all 1040 @fx%G@ro.GZhVJYMJ+fAvAqbea-;fVdCEvVwfqcIdrDdfqRycxw.irAbMQqsdScpeiZyvwm?ENuxrVKpxkDPQu.SF-Mg*wkaY+Up+%xYZSSL;cMwKzktNMPk
check all 1080 QgTfMjAfWYw*iz!iVXhdi*SZKMMJGqSJZnWVxKj*ROCL@E&dg;Qc.REXaMi??FbmLg@FgaQrFz.PDh$wWW&GBoJSZWOqrE!D;RQ@MTuZsYuv!PT&HwFtfWSh
check all 1120 uziTi%%OVSOrcUprAyalogaR/VSsIpHBJWzVaZnY-IqZ-gpQowMYxCasWBMyZgJvMAsnKJ%cEmzFZGHx%LFPfK*f@HcLIPWnv@tnV@.SamwG$SdIqy$zhPb$
check all 1160 pVatNxJ/kYWxvegVVA.zt$ScTsUIuCN+zrYzdIzstMQYzXuzU-CknY-hXKUXeHhw*uRRcFdc?*XQaBQgkj@mw%-Sw!t%IO%+KkDWQ%W.UuOjhYEtMddVET;U
check all 1200 tYMFs/Bt++?OcQvRS*UW?mttar%iokocntZ!NVRfAgQwaa?u!WQtF.RNoaxgm.hI;;IxSdK%l$oa*q%zOjXQVdDlceKbmR!GDKT*uGJeIYspUfQTZFHJeT-J
check all 1240 z$QfThsm*KGTGbLfveBlDGVVQFBF*.aeZv*F+&OGC!$?MRdV$MUUR!SQeN$CqtJoo+FpPLKjMn?@QkjrvhOU%jQbZhToygZ-%B;EudigSQKWjRN&SPB;Dz?Q
check all 1280 DBKq*gPZrBDuZo%v&VbU%LtzQ%SYfG%rFR-rrcaj?jFerBCsqtcYo*AgWff/!YuhJEEsoF+XYVUR@Yb%RMqPVVnhfMe?xFtel*?-+h;tTHLv@HxVQ%FSuQya
check all 1320 M-RWhZqx.m%eWXNHudRB+tTqRcnVDgTYxM-.n/;YBi$Iind&lT*eS&IYuFmOT?d$OVYKiCKQczVNkENIatGrI-cwvoSblkoF!A?K$D&-Npe*;/hkrUBZL/DC
check all 1360 dDmyds-AftzaD*SzEmmo-HnT&Z$S.IVHnvGcuu+CrJTu.%CCUKVCQCZJid$QZ*qV$Z%XzPLKNSTzLEjfq!@E%n/opqK*yX?YedpLdMGd+iy.TaFy*GOEZQsJ
check all 1400 umPx+nwS+KKkp/XhTiZ;JrELLTuDF;ma&*vd%s-KhexHgm?*+P*mWFQgWQWiVUlP;EVX+G$L?!JbG!mlpxElCFTaBt%dck+$reYpa*%hoeQYdYRGk*YfBIbH
check all 1440 KH;h?aR!.TvdCBJwKMd/.C-T%pUpSb-r$OTN/fLUXtlAvLWcjGd!AFH.GIi$SHULXNsRg;EE;FiRQ!HYalaip!LfvxiJme!TukjDpyUQbVAJrkWIICIbCS.d
check all 1480 H$lgRrNjxJfwOvGRHRK!oNT;!sVATogVslshjVCwBso;b;NPz@Xm&ta.iTVVo@/H?zMlR*ixngnRpIhYNmBwGxB/;/KpR?PatqPNNQAaX%dTgMNhW-uiEixE
check all 1520 $ch*gGGmjx!*UMCteR$Zd*fAhG*bmRUmiaoO;*vCrzocSoZ;v.o-u@psEpJJbV*SmNVJLBWTOO?yW.IiBKH%*xFGHwbv.X;%C&BlAxh/JkuH&-ovct;UW;pn
check all 1560 iAZA+w@rZEPkbEB?mJdXpfBAY/yA-&LQHJWIMRolfWzre$JVB;$$NrRAxzm@EpGo%Zf@Zb+b%cgxMDkVAJ;UtShzk*oFhKI--WRVQapxlcOAF-tbsTfgBnWA
check all 1600 TUhnyu.BY!q!yptKFWbny!w;S@XoWrrHQDyTdZ;i-Q%JnrhESri$go-mHfFvYpKE&RdF%/O$.nfNEiiLWgxbUxny@VCMlztejON@sCCa@-U-Ptiorm!*BkKB
check all 1640 %?h;IFff+gXXAtbgf.TlL+MwS/O@ooPjGuu?!g*$Q@YXcTmT!YMb!r&+okCLZSdAVqW/ghx/CMTcMy+JIhMFzR&%ESBvhSklQw;!gLFYPsP?gZco&UlO;ly+
check all 1680 Uocwg;BGQ%wnVPrLPrbChIaKugyZXWW+I.%@M/P%lcnLy-EfqrQtKc!&ingsMkcFoyfLLAgq*stqADhLzK&Blg/V/lCiSdUy;LJozMDtKggga+L+L/HtOMLy
check all 1720 Kz+i%IVShWfIYzNtFC*R-zbm.!YmXb$HCuiDoOW&tUmaEABQZGr!iBcaOY%ijewxddyNCkcwiacuVNtDDTmJnjSiZcOYKi@/ZLtOE-jy/IAw!VyKeaLWA*Ud
check all 1760 xryMO.TjqBVx+Y-MgcdupEkJ-Oh%$zgRBHKIQTqP*vmZ&UPARiOHfUpP!dipc?jvk@WEpL.aoE;%O$!HPccI@uolNbBKdBhukGGJSOiJBgycKlDhdn?mQz+.
check all 1800 pD!shpmT/t.HNPsMBteXXI-HIpbdD%JAlYUDlIYt%oBDHihgwExOGvTGGLjgWBDluUuV!OU%XPD*&KaQjvBpfbJhjcTYs@/nh*UQPxo&pjCAaFfQ?UitQXgn
check all 1840 jRE%dx-?V!u;*ThQ%YYL+lpBNppjEYRExfkKrjyw@rl&X+KpHZy*C$lwnW;XwHlB&+Bsu?v**sp%!krkSo*cEq;WHzaQJA/XqWNMAnNE!Jr!;@e*o*kK;bfU
check all 1880 PGpzb-!d?BsL;cwBr?.wdu@Dd*?$FVm.Eqn@X@Ap/s*sCHAjovomKt@uEjNDAlpn-JxdNYoiHhQZPzCZYs@@oKMLfXRQ*x@S$zxsCuIbtKby;h%vQE$cwzQP
check all 1920 XtSZhDJEP/ScXvGzfRqoKFglBPIDRXmzbatAuIJZwZfC+;oBCHEHRKPMUuEiIOTrzuTW;zssFPF%bRO.W&MQXxifvPH?R*aSRj+gWZYAl&qLffncCdpFdAhw
check all 1960 iCOPwH@eJ-SDrHBR-*KSNcdd$vwFY*sOureXu!i/?EoqsBXv.pV?fJicGFKHol$I+scvX$WjmExkULZmX/uZSGz$-GrdClsxzxFxhobbirMNcjzaEfPC;E+C
check all 2000 Zh!mZYpHglQMtkf;!wc!pT!LtdCXXTGhY*.zWYUgpJmbBWMTAlm;zDJ@Iy&cOphbozrAqyoFIBAUNqs$cxU/%taazzZENMB-$vdrdwI@RVd?gRFBbBZYrdwg
check all 2040 GadPVfe+aiIoAtMuZd!glNsDRw.qzsJUdgCbM$*m?jf!/.KhYaGiut&SH*.IjAZOu/h&+IX.&whxDTyOaJB-DBoah$+WqspEu;hcmGjE!TMae.AVL.SIy;ea
check all 2080 cVrTfdeoXh/n*IqyzxGkG!Fei@YX?S@UMH@JUdA%duC-oaizvPw$z@$+lCjc;bwyCj*JrtGIv+kOXkgsyduWZ%PAkUSVCs&BPa$osLwQ/ecYjuMhG&*Se--m
check all 2120 !o./?AL.fVoA?!/dIoxlS%;tyiS.eCif*V&dGpo-okeIoZEUcryJ.A%MizClhcccMNgBp!!F-t*QnwVpZaP@HBrWiDK*GfToMle-DsF-QSkRBl!oW/;eI;dG
check all 2160 $i!BJYdHmY/JEIVUFkwreZ;V/mo;CsNHpiu-%B;iOVYAwkZM!xnpg-elka&QWjDjcmsIgFZ+L.cF+iJkTfEU;Qq/Cm+BUkTH$SL!InvCGSlnQMdLE-soUpVb
check all 2200 eqo*?A?!qqOG;ZMshJ.%.vgbJQDqHMZbQWtDyCRJiBkdb.PCwhdtXg;@bnbDj%@LB;zMWygr;duMPgIS.UeKUStlL$B.tWJaiNQFcTLd$!kIS@Cx?SGBonk+
check all 2240 Ne?J;-a.kEX*wfsR+knBIPTvhhkW/Rl;Qb/ESd?T$CM!BgPyvKFPZJJBAdZCsdeAP$pL&x*xMuDvAaZGFOiGyNfpEqJHPN-V@h!RUOXl?QBbq+PEJlpqd?.A
check all 2280 bS%WYq@xg@$BToS-fmn@htizDcCxHwYNGS&-HATa+eXbHdknuW--JdG/@lmJk+OearMLfypLfB??@Gw.MSEJx-gWQR.FSbpZzvN/FukqQppXMvuDchD+GRbV
check all 2320 NEtZqxATw+auYj;d?dK;%TcqA*!r%WlSBfSVkTV%I.rUXWZjSAI?GgUbU*QB!p-ISz$JhxZ!ZKrkPjoEgjVV-Gc-UZbLjysP$V/.eVKkXO&kg!RNpIPS@mKJ
check all 2360 %xIsGgLD-b.B&gFr?/dmGKO.HsvhgqqOJCVyJeo&+s.jODnupMRZJslZRrmoEeAdjGNkn.MngGAYbssVftQFbSOAfjeaDaIVRXlqElO+wY%r!sEKg@CycLku
check all 2400 s&V/rXpDPN.urq@zb$vTHlOAFYT!$z%-vdSVXq%eGaBV!$xROHJ!&fssfl;tTQJQ.?cFE+ulZAUH%yRn+@u&eEC/;EER@Mql;MMDkZ!PPchjKzuYUtPsbW?A
check all 2440 -dE@ainHVZAkZ&kxZzSb&Zh+my+JIY/L++evUWpNRjOMDnYnQmtdWIwuFZWOU&MgKwVEqmrb&HUZJ*WoZ?pXkSBMd-?js..TM$IKQTFnJZeAIfJGUhJxTgIp
check all 2480 COjrNZUK@XCTDoldF?L%%S@cKQ-tOJ+xP$xP$.;RWl!axQbYW;jSrGBgykc-kxIgURPThMqxYOMjlrHuNQ*K;xjFz;BgJYQp%ZbDCkRtWk/gwugZ%pzNWcNp
check all 2520 ScGk+XDHFW+zcHvuUEz$PQ.bQGZls.vgtT?p;ILfI/UWbwY?/Cz@fO!$xGStKgRvQgXbCNljF%qFlzBsFHT;W.KFTixPaeTT%oLBjxjI$%UwdG.hMDqEG.-O
check all 2560 cyVLdy;m%lvW;%.oOAWjTRJfdQXFsFr?;;HevhxAw;szjc$iSb-cvHteK-.Vz&fMSH;mNi@?bYJ*Vi*tc.Pnfubxr?SU$qdyVahbMZNBxhUoDD+ihWnNkfEp
check all 2600 BB+MF@D@MNKF@bgC!VXywW&h-SfS$pMxQNv*GsjnFGOnNb-cCNZSm@PNYU*!XnEEKdoWNk?+Ej*yTpfnzwbShIoTpP&Wl$VKjySor.ZkN+WZUd/mK!x*RaqF
check all 2640 Jknu$oqFQwWfjAQe/+YMuyQWnnGsYTmOxeYqs;@ivBD-Y$Pl$Pnfu@+RZ!Cnn%+oICs-%IEpJZn!r;pXIctC!GDC?&oSY!&NXzZOo%xe+ucn*qmEMsk;bXva
check all 2680 yLK?H/AZXOr&koss.ArOsrJKX?sHTu?%rRnz?iYsvMJJPVbiIZLVIZq@RDxD.JhBPbUKRy/lsy/CLuf?V*qCYgV.WM;&P;P*V.c&qYkzk&.mMVBPCbL%eqPr
check all 2720 EpQnHmP@C*zk;;L-PKyeLm&M*OBBWwlwoWlo*htASf&Dyc&OU;pT+brQT!%rgUaOKNzJcEXSq!RxTTclbQXBFV.erSDaZBEdsvR?a$/iZC%Dd$WA%Z!lr/Jb
check all 2760 /g?AExD%+ivhd-kE;Z;LF@%wyQt&YV?NRt*MHycdP%?@qx.PuylAFxATs&eDbubH-emKrQwg*gHVbQUPGbvDPrbJjE.KU&ofkgCiKwKmX?%YjEqdrQ/XXApH
check all 2800 fi?asy/rlljlXG@aWkxC.JajrolIgDa.!cxLDrGN*WpPeVzfXh;UZID;/HqQa-&G!@Zq&goN;;Dq;STrD$USdD-IP&TGtnxDzQC---msPlJ!cq$ALCBoC/ly
check all 2840 MHiyUALWsZRgikN/pICAk%mWaYq@IKow&vYUp%zFQGi/qpHQA!EsLEs&Hw@tjet@*-syGYsGbTDWNbpaTbnvZbq?SEGVFagZQ;@ZUWbzJcOGZjavZg/??s$$
check all 2880 hJ%UGNrqs@NKjbOYC.$lC@ZccMbyo&DxwuOcVs&Av*AM.JzJ*bGz;invaM-OAupyOnnK%kv&e/qIUo&sdcNcDHIZfRSU.R&FZaLLPzsC$zKvL+G@Iey/GqkV
check all 2920 mUKZ%k.y!m?VtMTbKAVyubrnhbS&zO$pUP-;t/-h?.ir&ft*G%y-S&cLg%WqawqKt-aZFK+K$&BtCkLNjRK/cGvRwiYUJJQXFHUbwm+b?e$Fpily!DnJtB-I
check all 2960 zDTzv%j@V$+A*$-QZbmpa+HPcf+%BCwk*ruUunRKYT&iNaZyFBAc;R*dr/ykMoavax$G*AKnDBwYN$n*YYZV?qk%KL+*bUSaLVXpsElTjj+?uV?klb?WGrbZ
check all 3000 AbnmU&Vh;OMacU$;O?yIMfR-XiQ@fWsyc-t.ZB?hSV-YO+UTbQ?m$/WnJJ;nLwAx.R+kr*zpIIoLz+bw/Ak*gVmAJiqVQrEBlpNhQi?Ic?xrYljeJmDWi%iS
check all 3040 GOg-iBP?Kl$R/zJ*xieLpe/nkBwSlqexwLE%ST-evgNwBM!mjVtd!B;*wDQaPiwKsOMA.CmEEsVVoKb@weT-VhLi.F+SziiXF$Z!qywGyz+Vcvb%-h.uvaWY
check all 3080 LEQqdVNTECtCUCrSVbe$e*Rbp?EBxUB$XvjkPmtAShgh@wLWte.ccGt@vZhiZCB%MBJLmzO-VZ/FEzmnLk$OiMHc&?ygft+ZDDswnX/;h;BuBSfuqLvPGlOA
check all 3120 &Z+.+ZHEC*lkeYA!vstyAMElPN-%NQXwwgNItqQUTzcKnCP@MHd$DzhXcVTW/NV!RqpHy?BpYxsmjScWtfXjScEucuXZJP*y@RJmOFyBAOa$eCIgoWWaIFiO
check all 3160 $JrNbD/d%/%cEbeNKeXCcbsk?*wBMzbUFGsFou-/RZSL*BbUlIX%vN;JG?DDoCQ%K?-YoogqEIlz.j;hWNoMZmbIQHCiSze%zl%m*G-kdHIh&fnwGu/DnifI
check all 3200 obE**fWcjDOHhtwawGBuJMW$gnOTdudalWKHJPJbHLevabgPdSU!SCh@anSbsahkaKju!tjw*ADZaSClAhFzuy+ouwkVxlpbzGjvI$jQYMXnzPRWWDk*$JHg
check all 3240 C+nnPcdG+pbqbbHldJYMpeHvL!WubdZ%nYmaGLlzdQc&tv?WGwGAAL&foLJ-ed+N$qdUSeb-KUWL&NISZFyPIWlNhderjI@jBbdwEz-IbCsVudIHFN?OTSPc
check all 3280 JK*&Te@RCIsGP;a;IyY-?pJLlL$**$UTtEul$*!nW-E?x%LvaEtzxoE!K.gR-e?+qJHQJTrChs!sxQeGkIObIdKJ?-xt-XvEK&bRp?BYM.hdYw$NeknRJbu&
check all 3320 BjrVHeEKCc?LCn$uC/a*rUjVbWZGGWq/s.rv@ACa!?cPeCcWehzsND*PERV&A/eO;tcVw*%Yg&%b!bida&;c$WLWjAbovIkVYPs&UNp$YOzuUXtUhaJb@hfV
check all 3360 .eWmAufaMuWYXD//bqPtjJlNq!PWC@Op?WZr.asCIVifsHNtHfbhdzl-Wr!+-bXfs@XQZTj%VWfkxQ@Qr/sjtanM;LleLoO$g*ksPT@Fc*M!!ARgb!+pn.MD
check all 3400 wO;%sgp?vM@!Uwl!Nsf;sYMwPt?fPFNjPxVqIcR.cv%je!etPzxUEW.wIfOPUt;hw@icHC*nwsAu.zc$cSCq.VRlcBttqGrpAST+XXkD.*f&/Q;FPzk?ZnKn
check all 3440 deqfgM&TNKKTVv;t-LJhePXbJuQK.-GdIS&JNmwpf;PTZrhl.TnIQQViOlI*FgEW?m!Oc/++YPFmWd/UMyaHolUY!@+ZQey%NS*prVp/oqddAZhZxDedpNG@
check all 3480 Vli!SCpp?@MFd*DPaEW;ZMwmcS!cLugat?!Xa%FGUEkrWmvYEGSM!n&s;fprtRHhV@;bQZzDoqLCmuPnZTO--iUYcjKjKYDM$%BbD&IEeTmHbrC*?A$+%kkC
check all 3520 kLT&vj;ioE%R-?bAZ&sUDpfZFe$C-cCpgMWwM!G.Oix/N/ArxooRtN&;elQCg+..KVxS$OH&xtzbbScCuLd+MkAcZg*fRjpkLRzicFQguosY/VFKl-*@Ip+/
check all 3560 kpFLXvxoXKzfTtvGhPHyuvXZ@B!p*IW-NBzQfw&FccoLNuKdPJFMBNtSjxzcSYGqG?HRLWeX!Qy&+JPGWz$.hbuE!JGF@jz+&MmMxI*Wj+ScoQGjzXZ@OMEm
check all 3600 jophcy@IQUuFKeyTsMOcbAfp.z-!$tN%Tm/JjO%/bJgA!oRAotBobp$@n@FYgI/-mmBxBm+GSuSMPVBfmti;t-QUmz$fkarglV.%GDZMmQr@mvpQpdbJxoYA
check all 3640 X.TP$CPS/S$?/ppLq&RXiN@gbVmLlU/*Ic.tYCToQtMwMAxrmfjzZoZTzCuDSv/nQYbUsoQbbrESxgPAcZyph.UOSOjay%qVUA&vOem@myu@$U$D+v!Cjh%@
check all 3680 ReONS%+PBDRskaBld.f.@HUt//znONLAOYs-.ornoVeFIUk.Zwmzw&efB$OonmrIKzU%LNHONXy.l/ROgpC-lCpEynEyLuvKKSuQc+MhkjXwyDDSQVMTJCKz
check all 3720 *FAj.hjsg&bctWoDaB&gWzwCZs/YeEc&%?isP@raEdpgNPj-;km-qDpCFebP-/gDVHnTWlvbfy@uyrUeq*Jmv?PmgIlMKvP!eK@roTMcZXPSE*ljrzOZoz/v
check all 3760 lexuHxVSMM$MwSCd;b@EZv$oxlJera+libBio/rJnNhNtjxmjEPgBiBKnyFO;jhtxfTW&FQiKHz+d;qBumMgttv/VrQmMWa?cDwKB$HyHH*sRcRKEg+xWXwJ
check all 3800 t@;gpx+ukgvgeJ$YvIppwmS&Ayr?GGT/wpjW;P$SLc$zgB*oGPGjIyRHIh@RbEDBH.*OUQl.LWpJypf.qiLUKoNJrkwYiC;ZYUStLNRSiwmfMAsalcfNirKD
check all 3840 CDtUOEyvjXJlkJt&AqJ$gisGIUO$?/?GZSXHVod?eM!qwLnGizeJNclAeF+X*O.xH%MjF$RCGYdbpHi?cHZvrP+sbZ&@KzrYd*&AMzE$GlY@LeE.hqQOdiUp
check all 3880 F.CO/!ISENsmB+KS@%wForrOJi?PYSOGiaPdzJYv*LCBZIherXgQDIboffzhbPWKSfV/yhuzVLdt!qd$gQUFMsivv&iBmjzYty-QSsBW?C$b@H.teL%iF+%P
check all 3920 Z;;uISkByrwm$njeAiWXEQ/.Q&YbKkinfS*WxdcnkJfLOi&v&LppoGLMEhLwwU.!q+Wh.hoVBdlCMQ*Lmf&i&QkztDmjs/Iu;Yp&!lhYYWTnAE+B@CYiuoep
check all 3960 ZK!LUa%Zp?FFKk%JxfN?PHvJEw!z&opRaH/mLlYSI?b&Hi.&;JTUpPr%SUBaYzRYv%*cp.Lz$MNGAiYAOGHahHwqYXac!%+eN.mXXzmTsinooeS/;wu*Ycnd
check all 4000 urXKKgFodUe@zuhINy!PQKHLVk*%&a-UlRWEbPiD/.RxTRxiO?XXqpR**iU!vX%X*QTCv&HNcW@AUYOaDPkC!@/zBmk;PTSFn&MvN-I+CZwKL*f;dcsUmuTi
check all 4040 Y/oyoItgC+UTiZrEmJq!?sfjHBT-Y%dVI;Wkse-ZuwrEdGNAtHf?VP/?IbzNywzNHFJ*hAOSZatMiuy-dq/IrDaqIqURRjVdICBfSDHiiqWNtvx.Y.sCnOND
check all 4080 fflIgdC.dmxhzpepUmdwp$*@LM$IguMFTSrmC-RZI;NJnMwOhZajoZxOO@Qc$nyEGI*G$OXGFjEF/tx!XrFIT*p-Sw-$IBlWIdJazabMMTanO;nxQV!U+nqm
check all 4120 $bUNX!$O*VOOh@MxvVTiYN+mM&+/!/p$&@nCBgcLEXRvNaZiLnkbxzYoJQhFRoNRSrpvANnxY?Q?Eho@@TIGYMvwJZRSSnr*uEOBCe-siQVBq!m@dKazeIQY
check all 4160 s$rpSg;RiNED;JAZoVT?HIKOUmKN.?-ZVU$tvk&ZU-@lh+OoSs-tCTqsRYxcm!SnsKUO.Q*Jk%u-LYVHY+xLMgX&DpNjHErq%UVN-noMxpa&rK;!nLlIr$*R
check all 4200 s&qen/P+HAkTWtZm&e@iU!zfzgy?dqTZ.ouX-@aPOZv;nSgSn!CoAjIGkVZcKfYuPMRiarWwsbKa*.rj-K!!IVQa+lFDHgbDAQPKljVXzr.Vg/niAI-Q$DW@
check all 4240 gKyKrLtJkRmFiAGZCZ$-WOrznlVKg*$oGzyEzREY&L&IX-DEfhFb!TfC/tDGi$hoyfHJffZg;TBI@UO/oyaXXiLkBDYH@hoincr?vMfPGxkLsBslHge/-e$u
check all 4280 gHycrokJUEFLc;OUga!Nh*;Z&K$sGvT;;ettsZvtnMdmdGlhMMENea?n+lmE@YdwCDAa;PKwEzE@lBFF&JyrHw.vbeQOPLgHrmG&LcKwanFeFO!!P/vawA;f
check all 4320 $nszFKReNCK%TowG+AuJcf?GNbXNA.TyI+Jpw?BXhgZZjOq.mR!bZve;zsxheUR$&IibAgaYACiih%DtyrlmWpLhj/h-NZ+*Aeq+!xGnTOxpy%HdYBGc@$+x
check all 4360 l?wGzsNiRZ?g!qisOuOmyebK@uSY@@MAkBrb@OiSIWCHqjLomkoYqG.kaQQ@/ag!*QXq;PQzB%EwvnniAkUKIiws&hEyuu*HWy.VS/%QNBDyO//oYWj+j!Tt
check all 4400 hwV$roGV/cb@LuBO-tHr%QjOiQIkG$nQEcRP$M?.ituOPfJ+eKLIcVGQadxu$ZlbQlVTEqeg.b.Jfdjsab+FqmpqmCKW+!HnYMiWQGA?AKqIgWQPg;Bglhel
check all 4440 ;be*Kp@Hr$Vmo&Qj!;I%@bf*?MWtcE-bGDvmcqtYpmqDe%f$EOPhbHwUXt?vAAGOcwQ*dA--@BNowGap*CClXOPOBMdFt?JGyPFQRwm?;U&viGQnZ+mGufsv
check all 4480 AL&;FCqg;nFQC%%jJ-!CFD*&LKcFJs?dL@JIgYqEnIAccrZuLfIDhru;FSe&/fOlMpWs$VNFBC.ZNSw&JFbmo$@jeUtv-vkgU/ea&igTFZ;U$QNDcnDJUsar
check all 4520 %CVAojreZzkRLLvKsNirsmN!$zFIkWNJ+ey%PWocKFB$&ctLCZdumhCEw!CZ-TWvFt!aIH+ftB;V&sKf*PLjntDgHjWgIMgZVPwrcxZHLxhuziXwnZWgTLmq
check all 4560 nrORh.CVDwQEAfDxRCopMX!EkVqqWOJLiZGAUv/HKKArvX&@n*We@&tS;fGhIdLNWtFoarBa!c-!?k&l;-kmnuwkdMoAOEWY&GNNYH+$u$clpRyOR/hg&vki
check all 4600 H/AJIE?hJ&yaD!;n..kEYg!%sJCXybcA+jfHNDYC-IxgkAT;wv&gTIj$JYZcLpe.LAiAYsfy-.xkM%*zKm@R.cEnFrtdIX/HYnJWSejCG$zSuXnevtgw;rQP
check all 4640 gILOp/C!bZ*;+sgQ@FOUmQhXGwczTqgFCLYAjY@ustTrRVH!KrfmUas&pNxGET&VtqU*E;*O!YpbixkLAExQbW*luPn&KAHVdg%BBb*FV!jaGWem&%j@lDwC
check all 4680 upfrXev%Zxu?IDaVO+$turteAbn+GDB$%/AtcnL.S$S*MN-firJbudEgZQGQHRHjU/S.$Eg!JZMJeKUyP%rQWS!kefIL&HFHKK+jpG+iuXRQgUvXCvjN/?.d
check all 4720 +GQlUjxcuCqipmTzEGx+FXMsLwqbnZ+*Xb.rYgMwKclr!lj*kjl/D*f.TX-zndn;zZNzuP&.yCtfGC-idjl!t-VpDCVzyDn!Prgq!GwBNwDIXSV;SV!tS$NO
check all 4760 @-EVVJbtN.xOmNcC.v$xTxqCPjfUnCCJ@VWDsBoNnJ;cbqLbFx@R%pWqqQxs?OJ@KlQPwiytdBLhMV;.xXRZnR//TEaYebQWQNPZlfxlDPupitkViAYQKzCu
check all 4800 h@JhoTcziV-BjmusjeeeY*dlDh&XPLzS;EV-KxCqhomf!Ir@bGcLC-EDKem/MxEmRsXQSi&ABOQfzp!%JnKtApB!PneeMjL;kD$Umz/paCoc%hrFupWJC!ab
check all 4840 MeQilJ.kMKTf!xSUD&*?IMctCbfwRva&hHocj$iehejQfPPiT&eXHoXsAhYOFu-FNcQgO.XA&S.SO!aecBgxWqyaRJJ@tm$R%glIv+rfFnANHZkdYB%rzUql
check all 4880 YPxcQpQXteBN*XuJJTpJqnXBiJtWO%LQ/U*k/n*BhLTeZ*HE*HXQYAaFOUvwTS?l*;Jqq*xWUdAaQS@/VkSCD*dAFqZxwDcIp%QeAaKmGh$!IwhTt!lDDdKx
check all 4920 RLbRulfcQ$+MJ&gMIUcbcYiWtb/taEyZz/fB?/%ibCe?!ICvIK+M@QnlD$dROJHFBgYu;NGUp/-wW.!/nOvYlh&AZ@D?wNifuxqOhVNnpOzhaaUrbrK.Bul!
check all 4960 DZfPUxBpbYvC.SaQtst!/&+tIsQtLh;EvfvwBriz;pJr+e$OxwqYzEjMJzoZElfnghXYuPo/UnKFkHQ+ho&?gkl/qOaVgSXkkpzyRRdJhEEGNPCwffyKDgGZ
check all 5000 wYm
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157GgfoSwI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@qGe*$n/rKaoNLQ-@XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Fj!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAvmtqvfVvbwmY$Tq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153p7A1mp76?54c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H1J7NF3Rn
check input 1716 FQ2Od3jh-m2j1w7Sw10NCOd36&1Od112*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@5.Qx1Z8iz1s
check input 2203 P4Ms118nx73w1+%3gv1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4dA85UO17B119R;176v+Jmolu%A+gxjAvso5@A$12v1A.1Jp3%3&t5-s5D2y2hEy13u10j
check input 2976 F2q3U7zu2EsSu6V7iTF1n2b%z6hz9!nM3Je3RU/K-HQ$1A1H11h*4nS2t5d?2Nq4A7Pe3nt4CJ5jXVcZ9D15d1wD83GY232sG158O7vcyg$&Mg!MXGvorPrB
check input 3663 ojRT*KJm!ByGotB.?OvJBLlOlhI@xwIawtkJk+l$&PyhFtsr-*L&WdBgPTphPAjzW+kfqDo&fTtUwYVr@ymxEstYbrJKeRTBJ.86H238qQ113N1qQ101iAKW
check input 4310 @-tgsx./t%TXyI+jKzGV&lqlycHw;rcXvP;jZwIl-xWMDkpj*GFMDGT/eaGcgwDL!xThtDTLi&cdhizgH*Duq-J@ATg+?C+yCWfbvo.fAo22sx-uFr!Yoh*F
check input 4450 DLGW/cbnHkCEOhbh/JCthSIL1Gbh&j-SreyR$CZS%?jPmfO+qKpBP?L;EHvp-ScInc+vE209sPJl&EjwoZlfS;r&t&j+&sqHmPQ.o&uiX/GDEIKzrpUF-;@J
check input 4776 GY/W;d&qgs1e*k$nroitC?xoPbWqvnskjUuKRoaKEDkpxAc!XKi!D&PzeajqJIsGyDM@fcEamTPLgMmwsyaFJGMNUQvs$jL.uEAwh@UwbjJzQ!Ju/;NLwbmM
check input 4896 eYxGgA$To-Zj.+;*/QRnhEJDQpfGRGzhc!EDAJ%uDRJBItQlgTelwZ!%xNxz&GfD
check rider 0 /YDlF+!ln.hJspmxq$rmOB.&yEFEbZXRvgvQUZ$HZuDQKSBXBHCbmCVJSyoiCXaJDIvIOenl?LtNJin!bivPpYrusN$PJzoDRazEkZXwrEa@SkRWz-TzWVPn
check rider 120 iWgjc%!rqVkvPbPm*?PFzpjC%qN$fAnil*!;.jhCBoUCLVX/nqhGz%udrw&HudXVZcWOot.b&XuOJHea+J+UlhHA*&Wt$saH.vmfuUBUtGZF/S@xLM*h/1RS
check rider 240 Wr%pUmBIh!APpqpZP$k&/1y/ibPY/xO.Y1yvOis.wkyzsI?+P1asDhALNluf!Ut%JbSIRwV+ob.&PAuYPA&Wcg*ByMe@DyiJybtuy?NCkcjdbROwpQB1JIa-
check rider 360 a?JfNK+xy@cqETNdHwovFmh-PrtR1gNYzAqSky.r/DvO&F&CxfCkFRL1B*ve;!./*oLuw$?I$e.ULK.h-V.WsgClGhzap+WvMQ/bv/LfFuUXQdndY/%prCrP
check rider 480 wadgszwfr.ZuO?p1nUnWSYHSXC1*TxExFDe!FC*hvUqdyTCeL+EDymGaVZp!/TxEe@1Pkic!JFoiXby;VvZeGW+P?IFtT1VNbAvnuiUVKixhParcQhWEYAJf
check rider 600 +e*z/ZI*q*YmTRtxtYrAY?J.ZVMNG110OSg*JfptP-@*1yY?pik-r?$uYnFG.RVrPGRu?YR.M@&cjDvjTDXjFt;xDsJzx-!coLXyxroKxSD$nqzoJ+-LAT$s
check rider 827 %xApSgp@r!$/NIogPQn!MQdH?/.?LaMf%tyBH@QtMmYBtvT1&XGxqTszb&mKHIdD1qSrkSR1QgZVO-&UL/Zm!HiATZESRT-DwB-DmiGbmlsmYHi-bzBI1nlg
check rider 947 EcBMk*/-aUyoGFtpCyhi/MbWSO;usRAEfAdStbTmTSw/$Ok+GNhzSg&lzYURjgr@WflOEG&GnBaU./ovr%tgBnq-&iBUPmU.%lh/HiZBqbmPuIio-TIqf1.v
check rider 1067 IcIfJsirC@xOFSdfFZtQydH&.VSzdMAeiWOmDAkEnfsiOzE/BXqhb!MQyPs!SVfAinGU.bG$o1Vgyt&BPJ1wGeQStgwtR/Q$FBU+jeiyclmygoWBNxFEda%c
check rider 1187 jKgdBf/azOWs+WLIrB$!;@A!RIA;rLwCFervNgjy;QJRGLehkyXQlP;iM*hCk&dFKoD!A$YAFCikw$GipsTxTDJNi$NbCvxe!cjIsamvHpTwiN%bqrcjBU&E
check rider 1307 R*sd.jP.@1W@cwSART!IrPoB1fCajM1exeXElcOY.V/gDf.uGml*J.OBSXT.hBfqcR1r-q;pdX-BLpxnaKjDceRwFQVue*eGfJH?$IyUg-xp1TBVrjb;g;fq
check rider 1427 LKjOrGp;Bb1vCW*BqBy&PjOAcgB-nBd?Rf-oTrGpHfaR+-DGa*K+uTwpFqt-+;IMQ!pZYZEU-pMpKNk+wlQ!+BECy$Nmia-Yc?!P;&GP@B!I.oPGdX*vNcaU
check rider 1547 +cz%ZuklcNpcB&XBJqP$GBSUeoCAjm!/eNcpqhAITGfX1bDkZpaGCVt;ntCIgo-.F-?dwvLV*se/-eEvVzEFXiDWQPtpq.Qhny-wp4isj%KDBqS/mnNsC!Gc
check rider 1670 Hp$X1JipZE.Sr;LV*nP+iryerBjIQLT!@*jpIHq*Q%&P&feBCJpKhcXLbJcYsWCwzyHmMtaY+G-bR;GqtGaQVXs&v;rGcSpxubr+1HSZ$LhCTGoZxphTZL*b
check rider 1790 /+ZSx.!hBaFJ+PjafLCrIcTFBuSAwyHvhXO1zlGdOdDjGlzIwRSw!uxt;/JrlpyKISnUozX1Bn*xa&R-Yu*GEqTFJ?;BIbfzqUFMbdmi@HroeB+.SPlw-.y!
check rider 1910 M&CldNQq?Quv$n.vgMg/%;*qhm-hKvFu-x?UQaeOMDU%AWFC+Yvykl+oMq!lW!nX*wDHa@1IzcpnbBb!;Aochlc/qSanYOM?%TKSBosC.UrvVgxulngv-1R+
check rider 2030 Le1Z!v%w+*-ztlcE&ydqcf-MBWBOk!juNfHTYOxbc1KBGxEmMFAxJ!eShMFzTf!pgIA1XZH1J;*%E*VWN&!K&qADPohf1xKBH@%&.oJbwO5xWlCqg*ixtoQA
check rider 2154 qpcxYh1Kmha-V/;GIPxE$SzJvJg-inv1ydmZCoT%+a.SmG.GT@fEewClkqB@-XlBHq*1$j&r+vXZ.gGjOyasWRdK!-FeSaKiw-+vpN@FwuMgS!up+dR;jUiM
check rider 2274 $wEuTuyKBFDHB?V1w1zkrfTI*$etu+?TcSIuZQfMyjBXaK!?QibRA?$YwvjkUQZe*@rSqa/h1vrsHk;l;d!idFpDyYbzvRYkKzIm1rmI.$hlRxZoym.MyM?r
check rider 2394 yHL%Pl&yFR1yOpgA%xsiVkD/;jc/x@fYdZg?re*Bv@o@&Tq%B.kIXsyNJbeYw.t;YQFMbinPrYqFDpufm@!cYXnU.D+L/BU@LAbtrhWQCib%Gn%Bj.LBaJec
check rider 2514 HPRvbdbA?c.f?sHj-Br+P/BHULe.GDgjyhoEdIcIrRIx&B.bOENebFhysKLOp&nzHPUm&mbZk;%IBI&TAuDzyw?mo;tKLD!SwYR@PdWGhM1Ik$dV!PhP.Njb
check rider 2634 O/YTp+/blRYms+/duojS*LzADruoPM/f@VqD?qpyWyOtYI&pTerQbuVBNzLexMPXiHvY@R/flNQ!oJyemn/YS/iLsnhgsruLuQimkZVR*x;Dud+zueDOX&wK
check rider 2754 IEDCygMzDAhV&icecE1IN@kD+glukJ-!hich&JIToa*l@vjaF*ndMsZBgJR?TMm.CDoeVO$n/;&TpH?-R!iuo-IUh@FARmM/TwLBODjEFEI?M/SsikMuTRTt
check rider 2874 U/B-m%TsWR%MupkFMt&@Vvmy+NfJzR?+LFDskSl%Ex%.tPwx/@.a%Qbwd-*JeLZHgZlLIuVkxCpGPeF$kVgDPoP*d%OGfPVA@GhMyoqK?XUMjcmrdb@alEi-
check rider 2994 MPgQW*%m-E11./N;.uMvOfxTuePCYv1wKHDYrVTA!/Dv@ngpy1agbKOQ@t%@/!mn-S;$@KF&-twlpYDC;cWsXRB.*u*D1*ubPVp.vCnivrIgoP?vky%HQDQb
check rider 3123 Ir@&w1XKcFDKGcWsm.Vhpi%wtgxRcGoVkAoFfqXbeyB.hK@!*huWJ+HR?k%cfS+yNskWpdpUWPr+sRtQr/;TFt*fJ?uID*JFKINz1hw$!K&XBAE&Aog&.N$X
check rider 3243 EWH&ViGfxNy/382f$xZO*dKElk;T*fjKUrlL$V-jk1?KX+gSGpTkE/GTAStZc!LUqgOMSYi-VmE-Es!&zf@/+eTaUEUS@xdwE%?NB-pjIKXeWnanusyj.gV.
check rider 3742 s!%a+dI-%bPmHCh.FQi!rKpBHNb!+pnYjGrK*XfqBroHhsR/Peu$jUxoD/NMr.am$yiDcLn.jQa-Y/SLIJz/1UftXTaDEL?vm!qa/zDougeuco&!*jXx!XTt
check rider 3862 DgECzUv%$tmTbvA%vFuYD+AORBrBeUREogWv1&DXyQFivc/KjUS/goaIqp;?hLmxJgPtGC&DVtKz@o;nJpPKpcqWiuAE+C&hTAm1&FtLMDQdmcKkm!UuCDVg
check rider 3982 IWnONJfl&zcmMv&pYt*tU$rxcPFC-X1D-yZ$M?-%&;iaOun-swa%ZjBh+G+dTiGJvuMz.ki*-CSZdNOFPLfAa%?JPRnPrxZUGjiEhQ@yX&*Jk%bR$vjGPwPJ
check rider 4102 kLOR/!WCk1*woOpHaFeXH*PpuGvzdnj/JNlDVLudPm1xjoYm+a;lgFUSLw$V?GK&n&UjG!oWny-JFPm?kBtsrPumwynKb1Ml&CEoLjxhGTM+b.KCObiQ*D%d
check rider 4222 BoGtFXpa@;vbjT;aS$a;heUBZyk/;utXF@LbALOIwJ%M1vrL-M/XwdPoiPBED1khwl-@UOMTSodlURFuqyAE%HNDw;@wSD-O+Yq!Wk-*L+SJFtMLmLUth!r!
check rider 4342 fHtyl.Qlex!PfD/P+@GeFfvK%Wb@HEWUomZQ$G1a/cVonWA*K$*y%MZ-qNtXkOq.m&MIE;pg%&Q.yavjlOBZHhJGPaCe*&UaB/VbIq1NWsQSVYst+QvD&UhO
check rider 4462 wvG1cQYDzxlDB-w!@hBmVahuJBCUPjJ*.?NfVXVYBaRfHKA$E;EKB?JWLeKFTDbtFIc$w/C&XbX/&UvSgROB@*wEfH*DWRzFG.kiwkfg/MBCZGVyh&+&VfZM
check rider 4582 h$huWItg$XJ/!@H;NgMrowNHEOgaKlGuqkK*YZFEAhZkpjb/tSmj;iulOJyHYcIOMsHEtYpz.apcencmtOnze;t-Vo@lJCSqdbMc$opdpHOgCVkySD.a&1/K
check rider 4728 j/nt.bRNdCUGuvM1uiKnGw.xq&qwVG%wgKYw+NQXJwmsbTnlecR@/LIS1*TJyCt$dK/lLxruRg@H?jNWaYu$fHlYpl;@rwezylJ*IvjNZwVpbR$@t;vP-%GJ
check rider 4848 CqG.uaYVmCLNkD$a+rjby1UTWKmN;iSO*djSPt!OXEBDHqCRAvE&u*Hi/NE.YIbyr$Oe.PqMXp1HKmYyb*HkhbzjtSQLgHwT&CR?+nUP$XCVEQE$TEBWfmqV
check rider 4968 D!*RfVgtp*WBtSAlKuyluhJ@+jaM*FlxE
check timing 0 b.XauUVxk-oiIW55a;DBaERUhQCk/41Z%Cyf;BHApo-+B+qGjPUCqce;XbzHDPolPJEKFseHbTgYNGzSUyWOqZKcx/MYxsLn;DWRdtW-1KBH$HX*$rW;oxkI
check timing 212 M+PuoM*54-rv-ehv+yUhaM55.FfCEJTJqfZpU8E60beYKFraqWkhKmg55XrISFSGU&mEYh55U1s&!NGxSMPph55S110;%m&zYGsvQ!Fw.pjnV;rbHrYAIZ@f
check timing 768 L?!nftQajolvkoegBdkgGmi!S!z.aX1zBw.tHebMTnuMsIvqJU&QkH/tgO&bGMt%eB78qbpxRlc$!k@NFOhfi&p;-FGfHn%znv?-FEHp+Q.zgNfSXSP!PQ+K
check timing 964 ytcbzGnoZXyP+RWJLmIEIcLslyZimHY$gKQsUnlcv-vX.xtaP%MuU;ctIwOkju!w-z.-4UP+?DK$lWQ?ie39FO*WPE.H*eqVO55HFriL.qwoZ-ZC55keByBt
check timing 1230 mBQIsKj55!$J*MIS+o&f.F27L@ci/qMK1UHFRs$pZ!zBQMTYp*wtPKSt&Qv@nevhw/l;cI*ites&moamynywr%F*roUd$r@aM$;x@aikKNLNq.mp?c+!WvKD
check timing 1428 yFiS?/sASLjhm54yRzGp%plD-;Q!+eolp.pkZQtclkvATXDsRrIY$kH/hJGK&R/bN.b/t/jZFUlkxG?@.EeRywY$1Q+MWucO$%bm.+A-?QKb.tx.%D?dflW-
check timing 1600 nK;D.G?DKqcshkHkdAcmzsyEt?IQ.f$J-icd;qxvlELbqWkX4y?$5TAx*iztva%FNMa*JiTYTRYieMOR1!wa*zkMu$!;VT+t.AQJZtv*ZW1gY?oi?/qQ@MNw
check timing 1727 Y+m1ziBd+B&;C+EmVghOcQw?KMyJZ+G$LAOv@uM1gP.*UIXDCMRSWgOFjSN@lCr@AM+BpF/dk-LZc*hzZqkHQmkeziHUci.-fPb*s1jSp/F/jF!wZADts1W-
check timing 1847 /zHd1vQGsxr.V@p+-Bpg?Zp$?-oJ?Aq1-?oAEJSOJpzL18Pr+RcSVGLC@r8bNITAlU;q./@/i55sAN$inUf.yfap45KF@QBSHJVBqyx@hgdQUAR&a+Wb1+;+
check timing 2086 Fb;orJfoyMshl$WA+OtBXnhRp+OSZaq&/Ztvr$g@7Cg;5yKy16Dj+SwGDi$-Eg1EkRDrbwvlbNSxQ+GDAbY.YoNjEPtJ%iP&xCI*OQ75dbYZPQuJObyR29br
check timing 2330 SyoIMp-Z$TX/hGhd;G*L&$eUqhFOJgOLWtVuloCsMArl1yHu&%u-WrXNncTsFXhVhsp-!m@GWh14PfbTAgaMWv$LxfmA*FEqRMLx-OSVpEaElR%2dYuM-xda
check timing 2463 kbnf;bXRFihMsShAyrJ*N65moJ%un;Z-$&K$&?*ydMwhQTu-aIjI$piwo@gtYmIq26eDKdT?aroAQpo49fOkSIjt1*Ngkn7*o?Br;H@Li?;NRJmOIR?VWeUY
check timing 2723 k&LMBNm@S*&.ci@DdX-lRe?k/nHJQ+ZQAcU*?fj&z/Uz;CnTPFs;eQL1ODBnDLunf;bYvHm55b*dvZAewPtsE&JtoQDheQ$t*1SuaAo%ztKB-ZYoH$KIsDX*
check timing 2896 U?dnJrlALcp.VAqUqUkGs*Xsu!/FiS+EP;sYHW1gtQW8weFl-.bs-skP/OIU-@dlEIkiOMJT?oLaHXWb$+D9q*NxBVAKX9.w-5dLR-GoUf$mgomOtemnZ&IE
check timing 3043 yXi&fyABWUi/XKsDvrt&VrUeR@h10@Hadh5!V.%D.&%QVrf@mMBECJOiXJQEYtPKfKqWlsyEZLUwNHEeqfJfwV$qOmhmQ*agrnZpNnKHPtaKLGSV-VdXYqu;
check timing 3175 ZuPjcNMqok*?DeQEB%Q%;%XelO+&.i1ogtRqftCxCuP!p.o.fZ1mQd%OQKrG1JCerIb$ZdbgfVHgKOTM222HhpmZ./C*nxZT1eXRXIyRYgVOEzUKozMN.ASV
check timing 3514 jVnXAPMdT$VANzh&qEht1;qeKzv!wGWfqIRQEnEH1jFo*b*dP1lCS;f+M1-64I7*VEKX%ASm*NoyCZWtydszvizdPYPeBoZU;1tzCsUutvFsQli@Yix1kX$e
check timing 3702 pb;LTk&DW1im&rVD?ZlLMhWStLSt1NnMWuQ1IwX18vwOzY*q*-;cD54b@pL&KV*bVvAR;55Gua?BpYP-Nxjg55tJahQaL+/YASd55vc@ayezS!OVh$43ZAyc
check timing 4090 &ny1LRmVv$%SuD?x$Sl*Xi1ZNZCoye.!yp+fb*gpL1!bWVDZo&Q/zOzQ@bNqTj1RmB$lWVc-fRmg*pJF1un!ulsMeWJNP/EptXhp&lQxaf-pcfORJKI-MGIU
check timing 4210 yg.SovDNOPePv!/wp.svNfvTSL-gJdtIoY@zxAfBkf;br*HLFmoqXmwzqUCcr%aTGgNKH*mGBK*JhpG+jTjG*pYjN42Fhpv+YQ.DyfkqasIDYnTYVoesvGgl
check timing 4370 +wqC?%&EeF;ugqjNEKOwhiXNVqeZKtpYNhjJ?r1.c*BXjs@pFzeF/wN-;rhvIsIko-?U73E%hwdNT@/WMY/?XuJQ171ba26%xBVP1iauWQOk54AJ@Rc&eV!H
check timing 4806 oHkLEQJP55ULewvCB%I%InW55!LJ!QwKSzKVfm8HBc-th-SYh-swoN+dY!KR+@rcu*/jO1+PkN/m.kpeuR
check grabber 0 A
check race 0 B68O67d135A67U81VA67r67q67b177-160pj67r51C67s67X67W67e67%67R81H!67C74w71L134m&67?67g68b75J74U67w46V147!66+61-67!102*f67C
check race 3003 a80y72U96*570NP67p67!67T102%T67i138%169&188aQ93N5!67h67n
end 521f987eed24ac15
