pogo-replay 1
recording rules=1 ticks=5000 finish=2746 carrots=1 facing=0 marks=autopilot
identity name=course map=ff6ae36d1fdfcffa tuning=f3a607abfcd6fa55 inputs=5fa0f1035609d603 ode=bb85c73917633a6b
level ../golden/maps/course.map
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
38 charge move=0,-0.68 yaw=96.41 pitch=-72.58
2 move=0,-0.68
34 charge move=0,-0.68
4 move=0,-0.68
10 charge move=0,-0.68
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
66 charge move=0,1 yaw=200.14 pitch=70.72
2 move=0,1
86 charge move=0,1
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
156 plant move=0.7,0.63 yaw=150.32 pitch=0
2 move=0,-1 yaw=230.31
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
2 grab move=0,1 yaw=30.43 pitch=50.05
3 charge grab move=0,0.08 yaw=25.07 pitch=0
1 charge grab plant move=0.73,1 yaw=270 pitch=37.13
4 plant move=0.26,-0.9 yaw=124.15 pitch=-73.15
4 charge move=-0.48,1 yaw=81.9 pitch=0
2 grab plant move=-0.67,1 yaw=317.37
1 plant move=-0.51,1 yaw=338.17 pitch=-56.43
3 charge move=0,1 yaw=351.81 pitch=0
3 move=0,-1 yaw=206.96 pitch=37.77
1 plant move=0.11,0.66 yaw=316.43 pitch=-70.87
2 move=0.46,0.94 yaw=177.44 pitch=16.7
10 charge grab plant move=0,-0.74 yaw=221.47 pitch=34.51
2 charge plant move=0,-0.67 yaw=0 pitch=0
3 grab move=0.63,-0.53 yaw=102.35
5 charge move=0.09,0.17 yaw=307.79
4 charge move=0,1 yaw=22.16
1 grab plant move=0.85,-1 yaw=122.4
6 move=0,0.65 yaw=149.92
6 grab plant move=-1,-0.31 yaw=315
1 charge move=0,-0.22 yaw=188.62 pitch=-22.26
1 charge move=0,-0.22 yaw=189.38
1 charge move=0,-0.22 yaw=190.14
1 charge move=0,-0.22 yaw=190.9
1 charge move=0,-0.22 yaw=191.66
1 charge move=0,-0.22 yaw=192.42
1 charge move=0,-0.22 yaw=193.18
1 charge move=0,-0.22 yaw=193.94
1 charge move=0,-0.22 yaw=194.7
1 charge move=0,-0.22 yaw=195.46
1 charge move=0,-0.22 yaw=196.22
1 charge move=0,-0.22 yaw=196.98
1 charge move=0,-0.22 yaw=197.74
1 charge move=0,-0.22 yaw=198.5
1 move=0,-0.22 yaw=199.26
1 move=0,-0.22 yaw=200.02
1 charge move=0,-0.22 yaw=200.78
1 charge move=0,-0.22 yaw=201.54
1 charge move=0,-0.22 yaw=202.3
1 charge move=0,-0.22 yaw=203.06
1 charge move=0,-0.22 yaw=203.82
1 charge move=0,-0.22 yaw=204.58
1 charge move=0,-0.22 yaw=205.34
1 charge move=0,-0.22 yaw=206.1
1 charge move=0,-0.22 yaw=206.86
1 charge move=0,-0.22 yaw=207.62
1 charge move=0,-0.22 yaw=208.38
1 charge move=0,-0.22 yaw=209.14
1 charge move=0,-0.22 yaw=209.9
1 charge move=0,-0.22 yaw=210.66
1 charge move=0,-0.22 yaw=211.42
1 charge move=0,-0.22 yaw=212.18
1 charge move=0,-0.22 yaw=212.94
1 charge move=0,-0.22 yaw=213.7
1 charge move=0,-0.22 yaw=214.46
1 charge move=0,-0.22 yaw=215.22
1 charge move=0,-0.22 yaw=215.98
1 charge move=0,-0.22 yaw=216.74
1 charge move=0,-0.22 yaw=217.5
1 charge move=0,-0.22 yaw=218.26
1 charge move=0,-0.22 yaw=219.02
1 charge move=0,-0.22 yaw=219.78
1 charge move=0,-0.22 yaw=220.54
1 charge move=0,-0.22 yaw=221.3
1 charge move=0,-0.22 yaw=222.06
1 charge move=0,-0.22 yaw=222.82
1 charge move=0,-0.22 yaw=223.58
1 charge move=0,-0.22 yaw=224.34
1 charge move=0,-0.22 yaw=225.1
1 charge move=0,-0.22 yaw=225.86
1 charge move=0,-0.22 yaw=226.62
1 charge move=0,-0.22 yaw=227.38
1 charge move=0,-0.22 yaw=228.14
1 charge move=0,-0.22 yaw=228.9
1 charge move=0,-0.22 yaw=229.66
1 charge move=0,-0.22 yaw=230.42
1 charge move=0,-0.22 yaw=231.18
1 charge move=0,-0.22 yaw=231.94
1 charge move=0,-0.22 yaw=232.7
1 charge move=0,-0.22 yaw=233.46
1 charge move=0,-0.22 yaw=234.22
1 charge move=0,-0.22 yaw=234.98
1 charge move=0,-0.22 yaw=235.74
1 charge move=0,-0.22 yaw=236.5
1 charge move=0,-0.22 yaw=237.26
1 charge move=0,-0.22 yaw=238.02
1 charge move=0,-0.22 yaw=238.78
1 charge move=0,-0.22 yaw=239.54
1 charge move=0,-0.22 yaw=240.3
1 charge move=0,-0.22 yaw=241.06
1 charge move=0,-0.22 yaw=241.82
1 charge move=0,-0.22 yaw=242.58
1 charge move=0,-0.22 yaw=243.34
1 charge move=0,-0.22 yaw=244.1
1 charge move=0,-0.22 yaw=244.86
1 charge move=0,-0.22 yaw=245.62
1 charge move=0,-0.22 yaw=246.38
1 charge move=0,-0.22 yaw=247.14
1 charge move=0,-0.22 yaw=247.9
1 charge move=0,-0.22 yaw=248.66
1 charge move=0,-0.22 yaw=249.42
1 charge move=0,-0.22 yaw=250.18
1 charge move=0,-0.22 yaw=250.94
1 charge move=0,-0.22 yaw=251.7
1 charge move=0,-0.22 yaw=252.46
1 charge move=0,-0.22 yaw=253.22
1 charge move=0,-0.22 yaw=253.98
1 charge move=0,-0.22 yaw=254.74
1 charge move=0,-0.22 yaw=255.5
1 charge move=0,-0.22 yaw=256.26
1 charge move=0,-0.22 yaw=257.02
1 charge move=0,-0.22 yaw=257.78
1 charge move=0,-0.22 yaw=258.54
1 charge move=0,-0.22 yaw=259.3
1 charge move=0,-0.22 yaw=260.06
1 charge move=0,-0.22 yaw=260.82
1 charge move=0,-0.22 yaw=261.58
1 move=0,-0.22 yaw=262.34
1 move=0,-0.22 yaw=263.1
1 charge move=0,-0.22 yaw=263.86
1 charge move=0,-0.22 yaw=264.62
1 charge move=0,-0.22 yaw=265.38
1 charge move=0,-0.22 yaw=266.14
1 charge move=0,-0.22 yaw=266.9
1 charge move=0,-0.22 yaw=267.66
1 charge move=0,-0.22 yaw=268.42
1 charge move=0,-0.22 yaw=269.18
1 charge move=0,-0.22 yaw=269.94
1 charge move=0,-0.22 yaw=270.7
1 charge move=0,-0.22 yaw=271.46
1 charge move=0,-0.22 yaw=272.22
1 charge move=0,-0.22 yaw=272.98
1 charge move=0,-0.22 yaw=273.74
1 charge move=0,-0.22 yaw=274.5
1 charge move=0,-0.22 yaw=275.26
1 charge move=0,-0.22 yaw=276.02
1 charge move=0,-0.22 yaw=276.78
1 charge move=0,-0.22 yaw=277.54
1 charge move=0,-0.22 yaw=278.3
1 charge move=0,-0.22 yaw=279.06
1 charge move=0,-0.22 yaw=279.82
1 charge move=0,-0.22 yaw=280.58
1 charge move=0,-0.22 yaw=281.34
1 charge move=0,-0.22 yaw=282.1
1 charge move=0,-0.22 yaw=282.86
1 charge move=0,-0.22 yaw=283.62
1 charge move=0,-0.22 yaw=284.38
1 charge move=0,-0.22 yaw=285.14
1 charge move=0,-0.22 yaw=285.9
1 charge move=0,-0.22 yaw=286.66
1 charge move=0,-0.22 yaw=287.42
1 charge move=0,-0.22 yaw=288.18
1 charge move=0,-0.22 yaw=288.94
1 charge move=0,-0.22 yaw=289.7
1 charge move=0,-0.22 yaw=290.46
1 charge move=0,-0.22 yaw=291.22
1 charge move=0,-0.22 yaw=291.98
1 charge move=0,-0.22 yaw=292.74
1 charge move=0,-0.22 yaw=293.5
1 charge move=0,-0.22 yaw=294.26
1 charge move=0,-0.22 yaw=295.02
1 charge move=0,-0.22 yaw=295.78
1 charge move=0,-0.22 yaw=296.54
1 charge move=0,-0.22 yaw=297.3
1 charge move=0,-0.22 yaw=298.06
1 charge move=0,-0.22 yaw=298.82
1 charge move=0,-0.22 yaw=299.58
1 charge move=0,-0.22 yaw=300.34
1 charge move=0,-0.22 yaw=301.1
1 charge move=0,-0.22 yaw=301.86
1 charge move=0,-0.22 yaw=302.62
1 charge move=0,-0.22 yaw=303.38
1 charge move=0,-0.22 yaw=304.14
1 charge move=0,-0.22 yaw=304.9
1 charge move=0,-0.22 yaw=305.66
1 charge move=0,-0.22 yaw=306.42
1 charge move=0,-0.22 yaw=307.18
2 move=0,-0.49 yaw=45 pitch=37.93
1 move=1,0.22 yaw=237.43 pitch=-90
14 plant move=-0.95,-0.63 yaw=61.5 pitch=0
11 charge move=1,1 yaw=45 pitch=90
2 move=0,1 yaw=270 pitch=-12.78
3 grab plant move=-1,0.03 yaw=27.5 pitch=-69.34
4 grab plant move=0,1 yaw=109.73 pitch=0
8 grab move=-0.36,1 yaw=42.26
3 plant move=0,1 yaw=47.42 pitch=-52.21
1 move=0,1 yaw=124.8 pitch=-18.16
1 move=0,1 yaw=125.29
1 move=0,1 yaw=125.78
1 move=0,1 yaw=126.27
1 move=0,1 yaw=126.76
1 move=0,1 yaw=127.25
1 move=0,1 yaw=127.74
1 move=0,1 yaw=128.23
1 move=0,1 yaw=128.72
1 move=0,1 yaw=129.21
1 move=0,1 yaw=129.7
1 move=0,1 yaw=130.19
1 move=0,1 yaw=130.68
1 move=0,1 yaw=131.17
1 move=0,1 yaw=131.66
1 move=0,1 yaw=132.15
1 move=0,1 yaw=132.64
1 move=0,1 yaw=133.13
1 move=0,1 yaw=133.62
1 move=0,1 yaw=134.11
1 move=0,1 yaw=134.6
1 move=0,1 yaw=135.09
1 move=0,1 yaw=135.58
1 move=0,1 yaw=136.07
1 move=0,1 yaw=136.56
1 move=0,1 yaw=137.05
1 move=0,1 yaw=137.54
1 move=0,1 yaw=138.03
1 move=0,1 yaw=138.52
1 move=0,1 yaw=139.01
1 move=0,1 yaw=139.5
1 move=0,1 yaw=139.99
1 move=0,1 yaw=140.48
1 move=0,1 yaw=140.97
1 move=0,1 yaw=141.46
1 move=0,1 yaw=141.95
1 move=0,1 yaw=142.44
1 move=0,1 yaw=142.93
1 move=0,1 yaw=143.42
1 move=0,1 yaw=143.91
1 move=0,1 yaw=144.4
1 move=0,1 yaw=144.89
1 move=0,1 yaw=145.38
1 move=0,1 yaw=145.87
1 move=0,1 yaw=146.36
1 move=0,1 yaw=146.85
1 move=0,1 yaw=147.34
1 move=0,1 yaw=147.83
1 move=0,1 yaw=148.32
1 move=0,1 yaw=148.81
1 move=0,1 yaw=149.3
1 move=0,1 yaw=149.79
1 move=0,1 yaw=150.28
1 move=0,1 yaw=150.77
1 move=0,1 yaw=151.26
1 move=0,1 yaw=151.75
1 move=0,1 yaw=152.24
1 move=0,1 yaw=152.73
1 move=0,1 yaw=153.22
1 move=0,1 yaw=153.71
1 move=0,1 yaw=154.2
1 move=0,1 yaw=154.69
1 move=0,1 yaw=155.18
1 move=0,1 yaw=155.67
1 move=0,1 yaw=156.16
1 move=0,1 yaw=156.65
1 move=0,1 yaw=157.14
1 move=0,1 yaw=157.63
1 move=0,1 yaw=158.12
1 move=0,1 yaw=158.61
1 move=0,1 yaw=159.1
1 move=0,1 yaw=159.59
1 move=0,1 yaw=160.08
1 move=0,1 yaw=160.57
1 move=0,1 yaw=161.06
1 move=0,1 yaw=161.55
1 move=0,1 yaw=162.04
1 move=0,1 yaw=162.53
1 move=0,1 yaw=163.02
1 move=0,1 yaw=163.51
1 move=0,1 yaw=164
1 move=0,1 yaw=164.49
1 move=0,1 yaw=164.98
1 move=0,1 yaw=165.47
1 move=0,1 yaw=165.96
1 move=0,1 yaw=166.45
1 move=0,1 yaw=166.94
1 move=0,1 yaw=167.43
1 move=0,1 yaw=167.92
1 move=0,1 yaw=168.41
1 move=0,1 yaw=168.9
1 move=0,1 yaw=169.39
1 move=0,1 yaw=169.88
1 move=0,1 yaw=170.37
1 move=0,1 yaw=170.86
1 move=0,1 yaw=171.35
1 move=0,1 yaw=171.84
1 move=0,1 yaw=172.33
1 move=0,1 yaw=172.82
1 move=0,1 yaw=173.31
1 move=0,1 yaw=173.8
1 move=0,1 yaw=174.29
1 move=0,1 yaw=174.78
1 move=0,1 yaw=175.27
1 move=0,1 yaw=175.76
1 move=0,1 yaw=176.25
1 move=0,1 yaw=176.74
1 move=0,1 yaw=177.23
1 move=0,1 yaw=177.72
1 move=0,1 yaw=178.21
1 move=0,1 yaw=178.7
1 move=0,1 yaw=179.19
1 move=0,1 yaw=179.68
1 move=0,1 yaw=180.17
1 move=0,1 yaw=180.66
1 move=0,1 yaw=181.15
1 move=0,1 yaw=181.64
1 move=0,1 yaw=182.13
1 move=0,1 yaw=182.62
1 move=0,1 yaw=183.11
1 move=0,1 yaw=183.6
1 move=0,1 yaw=184.09
1 move=0,1 yaw=184.58
1 move=0,1 yaw=185.07
1 move=0,1 yaw=185.56
1 move=0,1 yaw=186.05
1 move=0,1 yaw=186.54
1 move=0,1 yaw=187.03
1 move=0,1 yaw=187.52
1 move=0,1 yaw=188.01
1 move=0,1 yaw=188.5
1 move=0,1 yaw=188.99
1 move=0,1 yaw=189.48
1 move=0,1 yaw=189.97
1 move=0,1 yaw=190.46
1 move=0,1 yaw=190.95
1 move=0,1 yaw=191.44
1 move=0,1 yaw=191.93
1 move=0,1 yaw=192.42
1 move=0,1 yaw=192.91
1 move=0,1 yaw=193.4
1 move=0,1 yaw=193.89
1 move=0,1 yaw=194.38
1 move=0,1 yaw=194.87
1 move=0,1 yaw=195.36
1 move=0,1 yaw=195.85
1 move=0,1 yaw=196.34
1 move=0,1 yaw=196.83
1 move=0,1 yaw=197.32
1 move=0,1 yaw=197.81
1 move=0,1 yaw=198.3
1 move=0,1 yaw=198.79
1 move=0,1 yaw=199.28
1 move=0,1 yaw=199.77
1 move=0,1 yaw=200.26
1 move=0,1 yaw=200.75
1 move=0,1 yaw=201.24
1 move=0,1 yaw=201.73
1 move=0,1 yaw=202.22
1 move=0,1 yaw=202.71
1 move=0,1 yaw=203.2
1 move=0,1 yaw=203.69
1 move=0,1 yaw=204.18
1 move=0,1 yaw=204.67
1 move=0,1 yaw=205.16
1 move=0,1 yaw=205.65
1 move=0,1 yaw=206.14
1 move=0,1 yaw=206.63
1 move=0,1 yaw=207.12
1 move=0,1 yaw=207.61
1 move=0,1 yaw=208.1
1 move=0,1 yaw=208.59
1 move=0,1 yaw=209.08
1 move=0,1 yaw=209.57
1 move=0,1 yaw=210.06
1 move=0,1 yaw=210.55
1 move=0,1 yaw=211.04
1 move=0,1 yaw=211.53
1 move=0,1 yaw=212.02
1 move=0,1 yaw=212.51
1 move=0,1 yaw=213
1 move=0,1 yaw=213.49
1 move=0,1 yaw=213.98
1 move=0,1 yaw=214.47
1 move=0,1 yaw=214.96
1 move=0,1 yaw=215.45
1 move=0,1 yaw=215.94
1 move=0,1 yaw=216.43
1 move=0,1 yaw=216.92
1 move=0,1 yaw=217.41
1 move=0,1 yaw=217.9
1 move=0,1 yaw=218.39
1 move=0,1 yaw=218.88
1 move=0,1 yaw=219.37
1 move=0,1 yaw=219.86
1 move=0,1 yaw=220.35
1 move=0,1 yaw=220.84
1 move=0,1 yaw=221.33
1 move=0,1 yaw=221.82
1 move=0,1 yaw=222.31
1 move=0,1 yaw=222.8
1 move=0,1 yaw=223.29
1 move=0,1 yaw=223.78
1 move=0,1 yaw=224.27
1 charge move=1,0.27 yaw=223.66 pitch=0
1 charge move=1,0.27 yaw=222.72
1 charge move=1,0.27 yaw=221.78
1 charge move=1,0.27 yaw=220.84
1 charge move=1,0.27 yaw=219.9
1 charge move=1,0.27 yaw=218.96
1 charge move=1,0.27 yaw=218.02
1 charge move=1,0.27 yaw=217.08
1 charge move=1,0.27 yaw=216.14
1 charge move=1,0.27 yaw=215.2
1 charge move=1,0.27 yaw=214.26
1 charge move=1,0.27 yaw=213.32
1 charge move=1,0.27 yaw=212.38
1 charge move=1,0.27 yaw=211.44
1 charge move=1,0.27 yaw=210.5
1 charge move=1,0.27 yaw=209.56
1 charge move=1,0.27 yaw=208.62
1 charge move=1,0.27 yaw=207.68
1 charge move=1,0.27 yaw=206.74
1 charge move=1,0.27 yaw=205.8
1 charge move=1,0.27 yaw=204.86
29 charge move=-0.64,1 yaw=157.53 pitch=46.33
2 move=-0.64,1
104 charge move=-0.64,1
141 charge plant move=0,1 yaw=75.86 pitch=40.48
8 plant move=0,1
4 move=0,0.76 yaw=80.11 pitch=0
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
2 charge move=0,1 yaw=51.44 pitch=0
151 move=0,-1 yaw=25.04 pitch=36.11
23 charge plant move=0,1 yaw=90 pitch=0
8 plant move=0,1
66 charge move=0,1 yaw=324.49 pitch=-32.14
2 move=0,1
102 charge move=0,1
100 charge move=0.25,1 yaw=155.7 pitch=56.1
3 move=0.25,1
34 charge move=0.25,1
4 move=0.25,1
103 charge move=0.25,1
1 move=0.25,1
4 charge move=0.25,1
1 grab move=0.95,-1 yaw=173.39 pitch=17.94
1 grab move=0.95,-1 yaw=172.39
1 grab move=0.95,-1 yaw=171.39
1 grab move=0.95,-1 yaw=170.39
1 grab move=0.95,-1 yaw=169.39
1 grab move=0.95,-1 yaw=168.39
1 grab move=0.95,-1 yaw=167.39
1 grab move=0.95,-1 yaw=166.39
1 grab move=0.95,-1 yaw=165.39
1 grab move=0.95,-1 yaw=164.39
1 grab move=0.95,-1 yaw=163.39
1 grab move=0.95,-1 yaw=162.39
1 grab move=0.95,-1 yaw=161.39
1 grab move=0.95,-1 yaw=160.39
1 grab move=0.95,-1 yaw=159.39
1 grab move=0.95,-1 yaw=158.39
1 grab move=0.95,-1 yaw=157.39
1 grab move=0.95,-1 yaw=156.39
1 grab move=0.95,-1 yaw=155.39
1 grab move=0.95,-1 yaw=154.39
1 grab move=0.95,-1 yaw=153.39
1 grab move=0.95,-1 yaw=152.39
1 grab move=0.95,-1 yaw=151.39
1 grab move=0.95,-1 yaw=150.39
1 grab move=0.95,-1 yaw=149.39
1 grab move=0.95,-1 yaw=148.39
1 grab move=0.95,-1 yaw=147.39
1 grab move=0.95,-1 yaw=146.39
1 grab move=0.95,-1 yaw=145.39
1 grab move=0.95,-1 yaw=144.39
1 grab move=0.95,-1 yaw=143.39
1 grab move=0.95,-1 yaw=142.39
1 grab move=0.95,-1 yaw=141.39
1 grab move=0.95,-1 yaw=140.39
1 grab move=0.95,-1 yaw=139.39
1 grab move=0.95,-1 yaw=138.39
1 grab move=0.95,-1 yaw=137.39
1 grab move=0.95,-1 yaw=136.39
1 grab move=0.95,-1 yaw=135.39
1 grab move=0.95,-1 yaw=134.39
1 grab move=0.95,-1 yaw=133.39
1 grab move=0.95,-1 yaw=132.39
1 grab move=0.95,-1 yaw=131.39
1 grab move=0.95,-1 yaw=130.39
1 grab move=0.95,-1 yaw=129.39
1 grab move=0.95,-1 yaw=128.39
1 grab move=0.95,-1 yaw=127.39
1 grab move=0.95,-1 yaw=126.39
1 grab move=0.95,-1 yaw=125.39
1 grab move=0.95,-1 yaw=124.39
1 grab move=0.95,-1 yaw=123.39
1 grab move=0.95,-1 yaw=122.39
1 grab move=0.95,-1 yaw=121.39
1 grab move=0.95,-1 yaw=120.39
1 grab move=0.95,-1 yaw=119.39
1 grab move=0.95,-1 yaw=118.39
1 grab move=0.95,-1 yaw=117.39
1 grab move=0.95,-1 yaw=116.39
1 grab move=0.95,-1 yaw=115.39
1 grab move=0.95,-1 yaw=114.39
1 grab move=0.95,-1 yaw=113.39
1 grab move=0.95,-1 yaw=112.39
1 grab move=0.95,-1 yaw=111.39
1 grab move=0.95,-1 yaw=110.39
1 grab move=0.95,-1 yaw=109.39
1 grab move=0.95,-1 yaw=108.39
1 grab move=0.95,-1 yaw=107.39
1 grab move=0.95,-1 yaw=106.39
1 grab move=0.95,-1 yaw=105.39
1 grab move=0.95,-1 yaw=104.39
1 grab move=0.95,-1 yaw=103.39
1 grab move=0.95,-1 yaw=102.39
1 grab move=0.95,-1 yaw=101.39
1 grab move=0.95,-1 yaw=100.39
1 grab move=0.95,-1 yaw=99.39
1 grab move=0.95,-1 yaw=98.39
1 grab move=0.95,-1 yaw=97.39
1 grab move=0.95,-1 yaw=96.39
1 grab move=0.95,-1 yaw=95.39
1 grab move=0.95,-1 yaw=94.39
1 grab move=0.95,-1 yaw=93.39
1 grab move=0.95,-1 yaw=92.39
1 grab move=0.95,-1 yaw=91.39
1 grab move=0.95,-1 yaw=90.39
1 grab move=0.95,-1 yaw=89.39
1 grab move=0.95,-1 yaw=88.39
1 grab move=0.95,-1 yaw=87.39
1 grab move=0.95,-1 yaw=86.39
1 grab move=0.95,-1 yaw=85.39
1 grab move=0.95,-1 yaw=84.39
1 grab move=0.95,-1 yaw=83.39
1 grab move=0.95,-1 yaw=82.39
1 grab move=0.95,-1 yaw=81.39
1 grab move=0.95,-1 yaw=80.39
1 grab move=0.95,-1 yaw=79.39
1 grab move=0.95,-1 yaw=78.39
1 grab move=0.95,-1 yaw=77.39
1 grab move=0.95,-1 yaw=76.39
1 grab move=0.95,-1 yaw=75.39
1 grab move=0.95,-1 yaw=74.39
1 grab move=0.95,-1 yaw=73.39
1 grab move=0.95,-1 yaw=72.39
1 grab move=0.95,-1 yaw=71.39
1 grab move=0.95,-1 yaw=70.39
1 grab move=0.95,-1 yaw=69.39
1 grab move=0.95,-1 yaw=68.39
1 grab move=0.95,-1 yaw=67.39
1 grab move=0.95,-1 yaw=66.39
1 grab move=0.95,-1 yaw=65.39
1 grab move=0.95,-1 yaw=64.39
1 grab move=0.95,-1 yaw=63.39
1 grab move=0.95,-1 yaw=62.39
1 grab move=0.95,-1 yaw=61.39
1 grab move=0.95,-1 yaw=60.39
1 grab move=0.95,-1 yaw=59.39
1 grab move=0.95,-1 yaw=58.39
1 grab move=0.95,-1 yaw=57.39
1 grab move=0.95,-1 yaw=56.39
1 grab move=0.95,-1 yaw=55.39
1 grab move=0.95,-1 yaw=54.39
1 grab move=0.95,-1 yaw=53.39
1 grab move=0.95,-1 yaw=52.39
1 grab move=0.95,-1 yaw=51.39
1 grab move=0.95,-1 yaw=50.39
1 grab move=0.95,-1 yaw=49.39
1 grab move=0.95,-1 yaw=48.39
1 grab move=0.95,-1 yaw=47.39
1 grab move=0.95,-1 yaw=46.39
1 grab move=0.95,-1 yaw=45.39
1 grab move=0.95,-1 yaw=44.39
1 grab move=0.95,-1 yaw=43.39
1 grab move=0.95,-1 yaw=42.39
1 grab move=0.95,-1 yaw=41.39
1 grab move=0.95,-1 yaw=40.39
1 grab move=0.95,-1 yaw=39.39
1 grab move=0.95,-1 yaw=38.39
1 grab move=0.95,-1 yaw=37.39
1 grab move=0.95,-1 yaw=36.39
1 grab move=0.95,-1 yaw=35.39
1 grab move=0.95,-1 yaw=34.39
1 grab move=0.95,-1 yaw=33.39
1 grab move=0.95,-1 yaw=32.39
1 grab move=0.95,-1 yaw=31.39
1 grab move=0.95,-1 yaw=30.39
1 grab move=0.95,-1 yaw=29.39
1 grab move=0.95,-1 yaw=28.39
1 grab move=0.95,-1 yaw=27.39
1 grab move=0.95,-1 yaw=26.39
1 grab move=0.95,-1 yaw=25.39
1 grab move=0.95,-1 yaw=24.39
1 grab move=0.95,-1 yaw=23.39
1 grab move=0.95,-1 yaw=22.39
1 grab move=0.95,-1 yaw=21.39
1 grab move=0.95,-1 yaw=20.39
1 grab move=0.95,-1 yaw=19.39
1 grab move=0.95,-1 yaw=18.39
1 grab move=0.95,-1 yaw=17.39
1 grab move=0.95,-1 yaw=16.39
1 grab move=0.95,-1 yaw=15.39
1 grab move=0.95,-1 yaw=14.39
1 grab move=0.95,-1 yaw=13.39
1 grab move=0.95,-1 yaw=12.39
1 grab move=0.95,-1 yaw=11.39
1 grab move=0.95,-1 yaw=10.39
1 grab move=0.95,-1 yaw=9.39
1 grab move=0.95,-1 yaw=8.39
1 grab move=0.95,-1 yaw=7.39
1 grab move=0.95,-1 yaw=6.39
1 grab move=0.95,-1 yaw=5.39
1 grab move=0.95,-1 yaw=4.39
1 grab move=0.95,-1 yaw=3.39
1 grab move=0.95,-1 yaw=2.39
1 grab move=0.95,-1 yaw=1.39
1 grab move=0.95,-1 yaw=0.39
1 grab move=0.95,-1 yaw=359.39
1 grab move=0.95,-1 yaw=358.39
1 grab move=0.95,-1 yaw=357.39
1 grab move=0.95,-1 yaw=356.39
1 grab move=0.95,-1 yaw=355.39
1 grab move=0.95,-1 yaw=354.39
1 grab move=0.95,-1 yaw=353.39
1 grab move=0.95,-1 yaw=352.39
1 grab move=0.95,-1 yaw=351.39
1 grab move=0.95,-1 yaw=350.39
1 grab move=0.95,-1 yaw=349.39
1 grab move=0.95,-1 yaw=348.39
1 grab move=0.95,-1 yaw=347.39
1 grab move=0.95,-1 yaw=346.39
1 grab move=0.95,-1 yaw=345.39
1 grab move=0.95,-1 yaw=344.39
1 grab move=0.95,-1 yaw=343.39
1 grab move=0.95,-1 yaw=342.39
1 grab move=0.95,-1 yaw=341.39
1 grab move=0.95,-1 yaw=340.39
1 grab move=0.95,-1 yaw=339.39
1 grab move=0.95,-1 yaw=338.39
1 grab move=0.95,-1 yaw=337.39
1 grab move=0.95,-1 yaw=336.39
1 grab move=0.95,-1 yaw=335.39
1 grab move=0.95,-1 yaw=334.39
1 grab move=0.95,-1 yaw=333.39
1 grab move=0.95,-1 yaw=332.39
1 grab move=0.95,-1 yaw=331.39
1 grab move=0.95,-1 yaw=330.39
1 grab move=0.95,-1 yaw=329.39
1 grab move=0.95,-1 yaw=328.39
1 grab move=0.95,-1 yaw=327.39
1 grab move=0.95,-1 yaw=326.39
1 grab move=0.95,-1 yaw=325.39
1 grab move=0.95,-1 yaw=324.39
1 grab move=0.95,-1 yaw=323.39
1 grab move=0.95,-1 yaw=322.39
1 grab move=0.95,-1 yaw=321.39
1 grab move=0.95,-1 yaw=320.39
1 grab move=0.95,-1 yaw=319.39
1 grab move=0.95,-1 yaw=318.39
1 grab move=0.95,-1 yaw=317.39
1 grab move=0.95,-1 yaw=316.39
1 grab move=0.95,-1 yaw=315.39
1 grab move=0.95,-1 yaw=314.39
1 grab move=0.95,-1 yaw=313.39
1 grab move=0.95,-1 yaw=312.39
1 grab move=0.95,-1 yaw=311.39
1 grab move=0.95,-1 yaw=310.39
1 grab move=0.95,-1 yaw=309.39
1 grab move=0.95,-1 yaw=308.39
1 plant move=-0.42,-0.57 yaw=90 pitch=0
1 plant move=-0.42,-0.57 yaw=87.26
1 plant move=-0.42,-0.57 yaw=84.52
1 plant move=-0.42,-0.57 yaw=81.78
1 plant move=-0.42,-0.57 yaw=79.04
1 plant move=-0.42,-0.57 yaw=76.3
1 plant move=-0.42,-0.57 yaw=73.56
1 plant move=-0.42,-0.57 yaw=70.82
1 plant move=-0.42,-0.57 yaw=68.08
1 plant move=-0.42,-0.57 yaw=65.34
1 plant move=-0.42,-0.57 yaw=62.6
1 plant move=-0.42,-0.57 yaw=59.86
1 plant move=-0.42,-0.57 yaw=57.12
1 plant move=-0.42,-0.57 yaw=54.38
1 plant move=-0.42,-0.57 yaw=51.64
1 plant move=-0.42,-0.57 yaw=48.9
1 plant move=-0.42,-0.57 yaw=46.16
1 plant move=-0.42,-0.57 yaw=43.42
1 plant move=-0.42,-0.57 yaw=40.68
1 plant move=-0.42,-0.57 yaw=37.94
1 plant move=-0.42,-0.57 yaw=35.2
1 plant move=-0.42,-0.57 yaw=32.46
1 plant move=-0.42,-0.57 yaw=29.72
1 plant move=-0.42,-0.57 yaw=26.98
1 plant move=-0.42,-0.57 yaw=24.24
1 plant move=-0.42,-0.57 yaw=21.5
1 plant move=-0.42,-0.57 yaw=18.76
1 plant move=-0.42,-0.57 yaw=16.02
1 plant move=-0.42,-0.57 yaw=13.28
1 plant move=-0.42,-0.57 yaw=10.54
1 plant move=-0.42,-0.57 yaw=7.8
1 plant move=-0.42,-0.57 yaw=5.06
1 plant move=-0.42,-0.57 yaw=2.32
1 plant move=-0.42,-0.57 yaw=359.58
1 plant move=-0.42,-0.57 yaw=356.84
1 plant move=-0.42,-0.57 yaw=354.1
1 plant move=-0.42,-0.57 yaw=351.36
1 plant move=-0.42,-0.57 yaw=348.62
1 plant move=-0.42,-0.57 yaw=345.88
1 plant move=-0.42,-0.57 yaw=343.14
1 plant move=-0.42,-0.57 yaw=340.4
1 plant move=-0.42,-0.57 yaw=337.66
1 plant move=-0.42,-0.57 yaw=334.92
1 plant move=-0.42,-0.57 yaw=332.18
1 plant move=-0.42,-0.57 yaw=329.44
1 plant move=-0.42,-0.57 yaw=326.7
1 plant move=-0.42,-0.57 yaw=323.96
1 plant move=-0.42,-0.57 yaw=321.22
1 plant move=-0.42,-0.57 yaw=318.48
1 plant move=-0.42,-0.57 yaw=315.74
1 plant move=-0.42,-0.57 yaw=313
1 plant move=-0.42,-0.57 yaw=310.26
1 plant move=-0.42,-0.57 yaw=307.52
1 plant move=-0.42,-0.57 yaw=304.78
1 plant move=-0.42,-0.57 yaw=302.04
1 plant move=-0.42,-0.57 yaw=299.3
1 plant move=-0.42,-0.57 yaw=296.56
1 plant move=-0.42,-0.57 yaw=293.82
1 plant move=-0.42,-0.57 yaw=291.08
1 plant move=-0.42,-0.57 yaw=288.34
1 plant move=-0.42,-0.57 yaw=285.6
1 plant move=-0.42,-0.57 yaw=282.86
1 plant move=-0.42,-0.57 yaw=280.12
1 plant move=-0.42,-0.57 yaw=277.38
1 plant move=-0.42,-0.57 yaw=274.64
1 plant move=-0.42,-0.57 yaw=271.9
1 plant move=-0.42,-0.57 yaw=269.16
1 plant move=-0.42,-0.57 yaw=266.42
1 plant move=-0.42,-0.57 yaw=263.68
1 plant move=-0.42,-0.57 yaw=260.94
1 plant move=-0.42,-0.57 yaw=258.2
1 plant move=-0.42,-0.57 yaw=255.46
1 plant move=-0.42,-0.57 yaw=252.72
1 plant move=-0.42,-0.57 yaw=249.98
1 plant move=-0.42,-0.57 yaw=247.24
1 plant move=-0.42,-0.57 yaw=244.5
1 plant move=-0.42,-0.57 yaw=241.76
1 plant move=-0.42,-0.57 yaw=239.02
1 plant move=-0.42,-0.57 yaw=236.28
1 plant move=-0.42,-0.57 yaw=233.54
1 plant move=-0.42,-0.57 yaw=230.8
1 plant move=-0.42,-0.57 yaw=228.06
1 plant move=-0.42,-0.57 yaw=225.32
1 plant move=-0.42,-0.57 yaw=222.58
1 plant move=-0.42,-0.57 yaw=219.84
1 plant move=-0.42,-0.57 yaw=217.1
1 plant move=-0.42,-0.57 yaw=214.36
1 plant move=-0.42,-0.57 yaw=211.62
1 plant move=-0.42,-0.57 yaw=208.88
1 plant move=-0.42,-0.57 yaw=206.14
1 plant move=-0.42,-0.57 yaw=203.4
1 plant move=-0.42,-0.57 yaw=200.66
1 plant move=-0.42,-0.57 yaw=197.92
1 plant move=-0.42,-0.57 yaw=195.18
1 plant move=-0.42,-0.57 yaw=192.44
1 plant move=-0.42,-0.57 yaw=189.7
1 plant move=-0.42,-0.57 yaw=186.96
1 plant move=-0.42,-0.57 yaw=184.22
1 plant move=-0.42,-0.57 yaw=181.48
1 plant move=-0.42,-0.57 yaw=178.74
1 plant move=-0.42,-0.57 yaw=176
1 plant move=-0.42,-0.57 yaw=173.26
1 plant move=-0.42,-0.57 yaw=170.52
1 plant move=-0.42,-0.57 yaw=167.78
1 plant move=-0.42,-0.57 yaw=165.04
1 plant move=-0.42,-0.57 yaw=162.3
1 plant move=-0.42,-0.57 yaw=159.56
1 plant move=-0.42,-0.57 yaw=156.82
1 plant move=-0.42,-0.57 yaw=154.08
1 plant move=-0.42,-0.57 yaw=151.34
1 plant move=-0.42,-0.57 yaw=148.6
1 plant move=-0.42,-0.57 yaw=145.86
1 plant move=-0.42,-0.57 yaw=143.12
1 plant move=-0.42,-0.57 yaw=140.38
1 plant move=-0.42,-0.57 yaw=137.64
1 plant move=-0.42,-0.57 yaw=134.9
1 plant move=-0.42,-0.57 yaw=132.16
1 plant move=-0.42,-0.57 yaw=129.42
1 plant move=-0.42,-0.57 yaw=126.68
1 plant move=-0.42,-0.57 yaw=123.94
1 plant move=-0.42,-0.57 yaw=121.2
1 plant move=-0.42,-0.57 yaw=118.46
1 plant move=-0.42,-0.57 yaw=115.72
1 plant move=-0.42,-0.57 yaw=112.98
1 plant move=-0.42,-0.57 yaw=110.24
1 plant move=-0.42,-0.57 yaw=107.5
1 plant move=-0.42,-0.57 yaw=104.76
1 plant move=-0.42,-0.57 yaw=102.02
1 plant move=-0.42,-0.57 yaw=99.28
1 plant move=-0.42,-0.57 yaw=96.54
1 plant move=-0.42,-0.57 yaw=93.8
1 plant move=-0.42,-0.57 yaw=91.06
1 plant move=-0.42,-0.57 yaw=88.32
1 plant move=-0.42,-0.57 yaw=85.58
1 plant move=-0.42,-0.57 yaw=82.84
1 plant move=-0.42,-0.57 yaw=80.1
1 plant move=-0.42,-0.57 yaw=77.36
1 plant move=-0.42,-0.57 yaw=74.62
1 plant move=-0.42,-0.57 yaw=71.88
1 plant move=-0.42,-0.57 yaw=69.14
1 plant move=-0.42,-0.57 yaw=66.4
1 plant move=-0.42,-0.57 yaw=63.66
1 plant move=-0.42,-0.57 yaw=60.92
1 plant move=-0.42,-0.57 yaw=58.18
1 plant move=-0.42,-0.57 yaw=55.44
1 plant move=-0.42,-0.57 yaw=52.7
1 plant move=-0.42,-0.57 yaw=49.96
1 plant move=-0.42,-0.57 yaw=47.22
1 plant move=-0.42,-0.57 yaw=44.48
1 plant move=-0.42,-0.57 yaw=41.74
1 plant move=-0.42,-0.57 yaw=39
1 plant move=-0.42,-0.57 yaw=36.26
1 plant move=-0.42,-0.57 yaw=33.52
1 plant move=-0.42,-0.57 yaw=30.78
1 plant move=-0.42,-0.57 yaw=28.04
1 plant move=-0.42,-0.57 yaw=25.3
1 plant move=-0.42,-0.57 yaw=22.56
1 plant move=-0.42,-0.57 yaw=19.82
1 plant move=-0.42,-0.57 yaw=17.08
1 plant move=-0.42,-0.57 yaw=14.34
1 plant move=-0.42,-0.57 yaw=11.6
1 plant move=-0.42,-0.57 yaw=8.86
1 plant move=-0.42,-0.57 yaw=6.12
1 plant move=-0.42,-0.57 yaw=3.38
1 plant move=-0.42,-0.57 yaw=0.64
1 plant move=-0.42,-0.57 yaw=357.9
1 plant move=-0.42,-0.57 yaw=355.16
1 plant move=-0.42,-0.57 yaw=352.42
1 plant move=-0.42,-0.57 yaw=349.68
1 plant move=-0.42,-0.57 yaw=346.94
1 plant move=-0.42,-0.57 yaw=344.2
1 plant move=-0.42,-0.57 yaw=341.46
1 plant move=-0.42,-0.57 yaw=338.72
1 plant move=-0.42,-0.57 yaw=335.98
1 plant move=-0.42,-0.57 yaw=333.24
1 plant move=-0.42,-0.57 yaw=330.5
1 plant move=-0.42,-0.57 yaw=327.76
1 plant move=-0.42,-0.57 yaw=325.02
1 plant move=-0.42,-0.57 yaw=322.28
1 plant move=-0.42,-0.57 yaw=319.54
1 plant move=-0.42,-0.57 yaw=316.8
1 charge move=0.19,1 yaw=135 pitch=-62.72
1 charge move=0.19,1 yaw=140.54
1 charge move=0.19,1 yaw=146.08
1 charge move=0.19,1 yaw=151.62
1 charge move=0.19,1 yaw=157.16
1 charge move=0.19,1 yaw=162.7
1 charge move=0.19,1 yaw=168.24
1 charge move=0.19,1 yaw=173.78
1 charge move=0.19,1 yaw=179.32
1 charge move=0.19,1 yaw=184.86
1 charge move=0.19,1 yaw=190.4
1 charge move=0.19,1 yaw=195.94
1 charge move=0.19,1 yaw=201.48
1 charge move=0.19,1 yaw=207.02
1 charge move=0.19,1 yaw=212.56
1 charge move=0.19,1 yaw=218.1
1 charge move=0.19,1 yaw=223.64
1 charge move=0.19,1 yaw=229.18
1 charge move=0.19,1 yaw=234.72
1 charge move=0.19,1 yaw=240.26
1 charge move=0.19,1 yaw=245.8
1 charge move=0.19,1 yaw=251.34
1 charge move=0.19,1 yaw=256.88
1 charge move=0.19,1 yaw=262.42
1 charge move=0.19,1 yaw=267.96
1 charge move=0.19,1 yaw=273.5
1 charge move=0.19,1 yaw=279.04
1 charge move=0.19,1 yaw=284.58
1 charge move=0.19,1 yaw=290.12
1 charge move=0.19,1 yaw=295.66
1 charge move=0.19,1 yaw=301.2
1 charge move=0.19,1 yaw=306.74
1 charge move=0.19,1 yaw=312.28
1 charge move=0.19,1 yaw=317.82
1 charge move=0.19,1 yaw=323.36
1 charge move=0.19,1 yaw=328.9
1 charge move=0.19,1 yaw=334.44
1 charge move=0.19,1 yaw=339.98
1 charge move=0.19,1 yaw=345.52
1 charge move=0.19,1 yaw=351.06
1 charge move=0.19,1 yaw=356.6
1 charge move=0.19,1 yaw=2.14
1 charge move=0.19,1 yaw=7.68
1 charge move=0.19,1 yaw=13.22
1 charge move=0.19,1 yaw=18.76
1 charge move=0.19,1 yaw=24.3
1 charge move=0.19,1 yaw=29.84
1 charge move=0.19,1 yaw=35.38
1 charge move=0.19,1 yaw=40.92
1 charge move=0.19,1 yaw=46.46
1 charge move=0.19,1 yaw=52
1 charge move=0.19,1 yaw=57.54
1 charge move=0.19,1 yaw=63.08
1 charge move=0.19,1 yaw=68.62
1 charge move=0.19,1 yaw=74.16
1 charge move=0.19,1 yaw=79.7
1 charge move=0.19,1 yaw=85.24
1 charge move=0.19,1 yaw=90.78
1 charge move=0.19,1 yaw=96.32
1 charge move=0.19,1 yaw=101.86
1 charge move=0.19,1 yaw=107.4
1 charge move=0.19,1 yaw=112.94
1 charge move=0.19,1 yaw=118.48
1 charge move=0.19,1 yaw=124.02
1 charge move=0.19,1 yaw=129.56
1 charge move=0.19,1 yaw=135.1
1 move=0.19,1 yaw=140.64
1 move=0.19,1 yaw=146.18
1 charge move=0.19,1 yaw=151.72
1 charge move=0.19,1 yaw=157.26
1 charge move=0.19,1 yaw=162.8
1 charge move=0.19,1 yaw=168.34
1 charge move=0.19,1 yaw=173.88
1 charge move=0.19,1 yaw=179.42
1 charge move=0.19,1 yaw=184.96
1 charge move=0.19,1 yaw=190.5
1 charge move=0.19,1 yaw=196.04
1 charge move=0.19,1 yaw=201.58
1 charge move=0.19,1 yaw=207.12
1 charge move=0.19,1 yaw=212.66
1 charge move=0.19,1 yaw=218.2
1 charge move=0.19,1 yaw=223.74
1 charge move=0.19,1 yaw=229.28
1 charge move=0.19,1 yaw=234.82
1 charge move=0.19,1 yaw=240.36
1 charge move=0.19,1 yaw=245.9
1 charge move=0.19,1 yaw=251.44
1 charge move=0.19,1 yaw=256.98
1 charge move=0.19,1 yaw=262.52
1 charge move=0.19,1 yaw=268.06
1 charge move=0.19,1 yaw=273.6
1 charge move=0.19,1 yaw=279.14
1 charge move=0.19,1 yaw=284.68
1 charge move=0.19,1 yaw=290.22
1 charge move=0.19,1 yaw=295.76
1 charge move=0.19,1 yaw=301.3
1 charge move=0.19,1 yaw=306.84
1 charge move=0.19,1 yaw=312.38
1 charge move=0.19,1 yaw=317.92
1 charge move=0.19,1 yaw=323.46
1 charge move=0.19,1 yaw=329
1 charge move=0.19,1 yaw=334.54
1 charge move=0.19,1 yaw=340.08
1 charge move=0.19,1 yaw=345.62
1 charge move=0.19,1 yaw=351.16
1 charge move=0.19,1 yaw=356.7
1 charge move=0.19,1 yaw=2.24
1 charge move=0.19,1 yaw=7.78
1 charge move=0.19,1 yaw=13.32
1 charge move=0.19,1 yaw=18.86
1 charge move=0.19,1 yaw=24.4
1 charge move=0.19,1 yaw=29.94
1 charge move=0.19,1 yaw=35.48
1 charge move=0.19,1 yaw=41.02
1 charge move=0.19,1 yaw=46.56
1 charge move=0.19,1 yaw=52.1
1 charge move=0.19,1 yaw=57.64
1 charge move=0.19,1 yaw=63.18
1 charge move=0.19,1 yaw=68.72
1 charge move=0.19,1 yaw=74.26
1 charge move=0.19,1 yaw=79.8
1 charge move=0.19,1 yaw=85.34
1 charge move=0.19,1 yaw=90.88
1 charge move=0.19,1 yaw=96.42
1 charge move=0.19,1 yaw=101.96
1 charge move=0.19,1 yaw=107.5
1 charge move=0.19,1 yaw=113.04
1 charge move=0.19,1 yaw=118.58
1 charge move=0.19,1 yaw=124.12
1 charge move=0.19,1 yaw=129.66
1 charge move=0.19,1 yaw=135.2
1 charge move=0.19,1 yaw=140.74
1 charge move=0.19,1 yaw=146.28
1 charge move=0.19,1 yaw=151.82
1 charge move=0.19,1 yaw=157.36
1 charge move=0.19,1 yaw=162.9
1 charge move=0.19,1 yaw=168.44
1 charge move=0.19,1 yaw=173.98
1 charge move=0.19,1 yaw=179.52
1 charge move=0.19,1 yaw=185.06
1 charge move=0.19,1 yaw=190.6
1 charge move=0.19,1 yaw=196.14
1 charge move=0.19,1 yaw=201.68
1 charge move=0.19,1 yaw=207.22
1 charge move=0.19,1 yaw=212.76
1 charge move=0.19,1 yaw=218.3
1 charge move=0.19,1 yaw=223.84
1 charge move=0.19,1 yaw=229.38
1 charge move=0.19,1 yaw=234.92
1 charge move=0.19,1 yaw=240.46
1 charge move=0.19,1 yaw=246
1 charge move=0.19,1 yaw=251.54
1 charge move=0.19,1 yaw=257.08
1 charge move=0.19,1 yaw=262.62
1 charge move=0.19,1 yaw=268.16
1 charge move=0.19,1 yaw=273.7
1 charge move=0.19,1 yaw=279.24
48 charge move=0,1 yaw=82.99 pitch=0
1 move=0,1
38 charge move=0,1
1 charge move=1,1 yaw=209.21 pitch=22.41
1 charge move=1,1 yaw=205.23
1 charge move=1,1 yaw=201.25
1 charge move=1,1 yaw=197.27
1 charge move=1,1 yaw=193.29
1 charge move=1,1 yaw=189.31
1 charge move=1,1 yaw=185.33
1 charge move=1,1 yaw=181.35
1 charge move=1,1 yaw=177.37
1 charge move=1,1 yaw=173.39
1 charge move=1,1 yaw=169.41
1 charge move=1,1 yaw=165.43
1 charge move=1,1 yaw=161.45
1 plant move=-0.83,-0.18 yaw=196.89 pitch=0
1 plant move=-0.83,-0.18 yaw=192.91
1 plant move=-0.83,-0.18 yaw=188.93
1 plant move=-0.83,-0.18 yaw=184.95
1 plant move=-0.83,-0.18 yaw=180.97
1 plant move=-0.83,-0.18 yaw=176.99
1 charge move=0,1 yaw=135 pitch=33.17
1 charge move=0,1 yaw=131.02
1 charge move=0,1 yaw=127.04
1 charge move=0,1 yaw=123.06
1 charge move=0,1 yaw=119.08
1 charge move=0,1 yaw=115.1
1 charge move=0,1 yaw=111.12
1 charge move=0,1 yaw=107.14
1 charge move=0,1 yaw=103.16
1 grab move=0,1 yaw=343.29 pitch=86.55
1 grab move=0,1 yaw=339.31
1 charge move=1,-0.74 yaw=16.7 pitch=0
1 charge move=-0.83,1 yaw=107.85
1 move=1,1 yaw=333.92
1 move=1,1 yaw=329.94
1 charge grab plant move=0,1 yaw=270
1 charge grab plant move=0,1 yaw=266.02
1 charge move=-0.43,1 yaw=165.7
1 charge move=-0.43,1 yaw=161.72
1 charge move=-0.43,1 yaw=157.74
1 charge move=-0.43,1 yaw=153.76
1 charge move=-0.43,1 yaw=149.78
1 charge move=-0.43,1 yaw=145.8
1 charge move=-0.43,1 yaw=141.82
1 charge move=-0.43,1 yaw=137.84
1 charge move=-0.43,1 yaw=133.86
1 charge move=-0.43,1 yaw=129.88
1 charge move=-0.43,1 yaw=125.9
1 charge move=-0.43,1 yaw=121.92
1 charge move=-0.43,1 yaw=117.94
1 charge move=-0.43,1 yaw=113.96
1 charge move=-0.43,1 yaw=109.98
1 charge move=-0.43,1 yaw=106
1 charge grab plant move=-0.73,1 yaw=53.47
1 charge grab plant move=-0.73,1 yaw=49.49
1 charge move=0,1 yaw=270 pitch=30.83
1 charge move=0,1 yaw=266.02
1 charge move=0,1 yaw=262.04
1 charge move=0,1 yaw=258.06
1 charge move=0,1 yaw=254.08
1 charge move=0,1 yaw=250.1
1 move=0,1 yaw=270 pitch=-42.59
1 move=0,1 yaw=266.02
1 charge grab plant move=0,1 yaw=0 pitch=69.29
1 charge grab plant move=0,1 yaw=356.02
1 charge grab plant move=0,1 yaw=301.76 pitch=0
1 charge grab plant move=0,1 yaw=297.78
1 charge grab plant move=0,1 yaw=293.8
1 charge grab plant move=0,1 yaw=289.82
1 charge grab plant move=0,1 yaw=285.84
1 charge grab plant move=0,1 yaw=281.86
1 charge grab plant move=0,1 yaw=277.88
1 charge grab plant move=0,1 yaw=273.9
1 move=-0.51,1 yaw=180
1 move=-0.51,1 yaw=176.02
1 move=0.09,-0.02 yaw=343.79
1 move=0.09,-0.02 yaw=339.81
1 move=0.09,-0.02 yaw=335.83
1 move=0.09,-0.02 yaw=331.85
1 move=0.09,-0.02 yaw=327.87
1 move=0.09,-0.02 yaw=323.89
1 move=0.09,-0.02 yaw=319.91
1 move=0.09,-0.02 yaw=315.93
1 move=0.09,-0.02 yaw=311.95
1 move=0.09,-0.02 yaw=307.97
1 move=0.09,-0.02 yaw=303.99
1 move=0.09,-0.02 yaw=300.01
1 charge move=0,-0.66 yaw=125.05
1 charge move=0,-0.66 yaw=121.07
1 charge grab plant yaw=258.2
1 charge grab plant yaw=254.22
1 charge grab plant yaw=250.24
1 charge grab plant yaw=246.26
1 charge grab plant yaw=242.28
1 charge grab plant yaw=238.3
1 charge grab plant yaw=234.32
1 charge grab plant yaw=230.34
1 charge grab plant yaw=226.36
1 plant move=0,1 yaw=315 pitch=-24.74
1 charge plant move=-0.17,1 yaw=270 pitch=0
1 charge plant move=-0.17,1 yaw=266.02
1 charge plant move=-0.26,-0.43 yaw=126.23
1 charge plant move=-0.26,-0.43 yaw=122.25
1 charge grab move=-0.52,-0.09 yaw=185.3 pitch=-80.07
1 charge grab move=-0.52,-0.09 yaw=181.32
1 charge grab move=-0.52,-0.09 yaw=177.34
1 charge grab move=-0.52,-0.09 yaw=173.36
1 charge grab move=-0.52,-0.09 yaw=169.38
1 charge grab move=-0.52,-0.09 yaw=165.4
1 charge grab move=-0.52,-0.09 yaw=161.42
1 charge move=-0.26,1 yaw=218.74 pitch=-54.15
1 charge move=-0.26,1 yaw=214.76
1 charge move=-0.26,1 yaw=210.78
1 grab move=0.43,0.89 yaw=315 pitch=0
1 grab move=0.43,0.89 yaw=311.02
1 grab move=0.43,0.89 yaw=307.04
1 grab move=0.43,0.89 yaw=303.06
1 grab move=0.43,0.89 yaw=299.08
1 grab move=0.43,0.89 yaw=295.1
1 grab move=0.43,0.89 yaw=291.12
1 grab move=0.43,0.89 yaw=287.14
1 grab move=0.43,0.89 yaw=283.16
1 charge grab plant move=0.17,1 yaw=225
1 charge grab plant move=0.17,1 yaw=221.02
1 charge grab plant move=0.17,1 yaw=217.04
1 move=0.53,1 yaw=135 pitch=-68.06
1 move=0.53,1 yaw=131.02
1 move=0.53,1 yaw=127.04
1 move=0.53,1 yaw=123.06
1 move=0.53,1 yaw=119.08
1 move=0.53,1 yaw=115.1
1 charge plant move=0,0.33 yaw=304.85 pitch=0
1 charge plant move=0,0.33 yaw=300.87
1 charge plant move=0,0.33 yaw=296.89
1 charge plant move=0,0.33 yaw=292.91
1 charge plant move=0,0.33 yaw=288.93
1 charge plant move=0,0.33 yaw=284.95
1 charge plant move=0,0.33 yaw=280.97
1 charge plant move=0,0.33 yaw=276.99
1 charge plant move=0,0.33 yaw=273.01
1 charge plant move=0,0.33 yaw=269.03
1 charge plant move=0,0.33 yaw=265.05
1 move=0,1 yaw=166.52
1 move=0,1 yaw=162.54
123 charge move=0,1 yaw=160.21 pitch=-55.46
18 charge move=-0.22,1 yaw=225.58 pitch=0

event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 370 killbox
event 370 respawn
event 371 bounce default
event 439 bounce default
event 604 killbox
event 604 respawn
event 605 plant
event 739 bounce default
event 806 bounce power meter=0.69 released=-1
event 1019 killbox
event 1019 respawn
event 1020 bounce default
event 1088 bounce default
event 1156 bounce default
event 1321 killbox
event 1321 respawn
event 1322 bounce default
event 1390 bounce default
event 1458 bounce default
event 1497 checkpoint 0
event 1525 miss meter=1 by=55
event 1526 bounce penalty meter=1
event 1564 bounce power meter=0.35 released=-3
event 1753 killbox
event 1753 respawn
event 1754 bounce default
event 1822 bounce power meter=0.69 released=-1
event 2035 killbox
event 2035 respawn
event 2036 bounce default
event 2104 plant
event 2106 bounce power meter=0.01
event 2174 bounce power meter=0.01 released=-2 combo=1
event 2188 carrot 0
event 2243 miss meter=0.06 by=-24
event 2243 bounce penalty meter=0.06 released=-35
event 2310 bounce default
event 2475 killbox
event 2475 respawn
event 2476 plant
event 2559 bounce default
event 2626 bounce power meter=0.06 released=-3
event 2701 bounce power meter=0.15 released=-1 combo=1
event 2746 finish
event 2784 bounce power meter=0.84 released=-1 combo=2
event 3009 killbox
event 3009 respawn
event 3010 bounce default
event 3078 bounce default
event 3146 bounce power meter=0.52 released=-1
event 3347 killbox
event 3347 respawn
event 3348 plant
event 3392 bounce power meter=0.45
event 3505 miss meter=0.02 by=-29
event 3505 bounce penalty meter=0.02 released=-40
event 3573 bounce default
event 3641 plant
event 3647 bounce default
event 3714 bounce power meter=0.69 released=-1
event 3854 bounce default
event 3917 miss meter=1 by=51
event 3919 bounce penalty meter=1
event 3957 bounce power meter=0.35 released=-3
event 4061 bounce power meter=1 combo=1
event 4222 killbox
event 4222 respawn
event 4223 bounce default
event 4291 bounce default
event 4359 plant
event 4473 bounce default
event 4540 bounce power meter=0.69 released=-1
event 4678 bounce power meter=1 combo=1
event 4915 killbox
event 4915 respawn
event 4916 bounce default
event 4984 bounce default
pose rider position 0:0,0,0 1:0,0,0 10:-0.01,0.38,0.37 21:-0.06,0.83,0.67 32:-0.19,1.27,0.8 43:-0.42,1.67,0.76 54:-0.74,1.99,0.55
pose rider position 64:-1.1,2.21,0.22 69:-1.29,2.27,0 78:-1.58,2.03,0.37 89:-1.85,1.67,0.67 100:-2.03,1.25,0.8 111:-2.08,0.79,0.76
pose rider position 122:-2.02,0.35,0.55 132:-1.94,0.07,0.22 137:-1.93,-0.01,0 146:-2.1,0.29,0.37 157:-2.33,0.69,0.67 168:-2.55,1.09,0.8
pose rider position 179:-2.78,1.49,0.76 190:-3.01,1.88,0.55 200:-3.22,2.24,0.22 205:-3.33,2.42,0 214:-3.53,2.73,0.37 225:-3.79,3.11,0.67
pose rider position 236:-4.05,3.49,0.8 247:-4.32,3.86,0.76 258:-4.6,4.23,0.55 268:-4.85,4.55,0.22 279:-5.14,4.91,-0.31 289:-5.33,5.19,-0.94
pose rider position 299:-5.39,5.39,-1.7 310:-5.36,5.49,-2.7 321:-5.26,5.49,-3.87 331:-5.19,5.47,-5.08 342:-5.26,5.51,-6.57
pose rider position 353:-5.44,5.61,-8.23 363:-5.69,5.75,-9.89 369:-5.87,5.83,-10.94 370:0,0,0 371:0,0,0 380:-0.16,-0.05,0.37
pose rider position 391:-0.39,-0.13,0.67 402:-0.66,-0.23,0.8 413:-0.97,-0.34,0.76 424:-1.33,-0.46,0.55 434:-1.7,-0.58,0.22
pose rider position 439:-1.89,-0.65,0 448:-2.25,-0.77,0.37 459:-2.68,-0.92,0.67 470:-3.11,-1.07,0.8 481:-3.55,-1.22,0.76
pose rider position 492:-3.98,-1.37,0.55 502:-4.37,-1.51,0.22 513:-4.81,-1.66,-0.31 523:-5.2,-1.79,-0.94 533:-5.59,-1.93,-1.7
pose rider position 544:-6.03,-2.08,-2.7 555:-6.46,-2.23,-3.87 566:-6.89,-2.38,-5.21 576:-7.29,-2.51,-6.57 587:-7.71,-2.69,-8.23
pose rider position 597:-8.06,-2.92,-9.89 603:-8.24,-3.09,-10.94 604:0,0,0 738:0,0,0 747:0.26,-0.28,0.37 758:0.5,-0.66,0.67
pose rider position 769:0.63,-1.05,0.8 778:0.66,-1.27,0.78 789:0.66,-1.42,0.6 800:0.6,-1.58,0.26 806:0.54,-1.7,0 816:0.33,-2.35,0.89
pose rider position 827:0.13,-3.08,1.71 838:-0.08,-3.81,2.36 849:-0.31,-4.52,2.84 860:-0.57,-5.24,3.15 870:-0.81,-5.88,3.29
pose rider position 881:-1.09,-6.58,3.28 891:-1.36,-7.21,3.12 901:-1.63,-7.84,2.83 911:-1.91,-8.47,2.4 922:-2.16,-9.18,1.77
pose rider position 933:-2.36,-9.91,0.96 943:-2.54,-10.57,0.09 953:-2.8,-11.21,-0.93 964:-3.18,-11.86,-2.2 975:-3.62,-12.41,-3.65
pose rider position 985:-4.01,-12.77,-5.11 996:-4.32,-13.02,-6.87 1006:-4.45,-13.19,-8.62 1017:-4.49,-13.4,-10.71 1018:-4.49,-13.42,-10.91
pose rider position 1019:0,0,0 1020:0,0,0 1029:-0.26,-0.28,0.37 1040:-0.62,-0.55,0.67 1051:-1.03,-0.73,0.8 1062:-1.4,-0.78,0.76
pose rider position 1071:-1.58,-0.77,0.6 1082:-1.64,-0.79,0.26 1088:-1.63,-0.84,0 1097:-1.62,-1.22,0.37 1108:-1.66,-1.67,0.67
pose rider position 1119:-1.69,-2.13,0.8 1130:-1.65,-2.59,0.76 1141:-1.55,-3.03,0.55 1151:-1.43,-3.43,0.22 1156:-1.36,-3.63,0
pose rider position 1165:-1.18,-3.96,0.37 1176:-0.95,-4.35,0.67 1187:-0.71,-4.75,0.8 1198:-0.47,-5.14,0.76 1209:-0.22,-5.52,0.55
pose rider position 1219:0,-5.87,0.22 1230:0.25,-6.26,-0.31 1240:0.48,-6.6,-0.94 1250:0.71,-6.95,-1.7 1261:0.97,-7.33,-2.7
pose rider position 1272:1.22,-7.71,-3.87 1283:1.48,-8.09,-5.21 1293:1.71,-8.44,-6.57 1304:1.96,-8.81,-8.23 1314:2.1,-9.02,-9.89
pose rider position 1320:2.15,-9.08,-10.94 1321:0,0,0 1322:0,0,0 1331:-0.04,0.37,0.37 1342:-0.01,0.8,0.67 1353:0.13,1.18,0.8
pose rider position 1364:0.4,1.53,0.76 1375:0.76,1.82,0.55 1385:1.13,2.01,0.22 1390:1.32,2.08,0 1399:1.7,2.07,0.37 1410:2.16,2.02,0.67
pose rider position 1421:2.61,1.96,0.8 1432:3.06,1.88,0.76 1443:3.51,1.79,0.55 1453:3.92,1.7,0.22 1458:4.12,1.66,0 1467:4.48,1.56,0.37
pose rider position 1478:4.93,1.44,0.67 1489:5.37,1.32,0.8 1500:5.79,1.13,0.76 1511:6.18,0.89,0.55 1521:6.5,0.63,0.22 1526:6.64,0.48,0
pose rider position 1536:6.77,0.24,0.2 1547:6.92,-0.11,0.25 1557:7.05,-0.5,0.15 1564:7.14,-0.77,0 1573:7.25,-1.32,0.6 1584:7.37,-1.98,1.17
pose rider position 1594:7.47,-2.59,1.54 1604:7.56,-3.2,1.78 1615:7.64,-3.87,1.88 1626:7.72,-4.54,1.81 1636:7.75,-5.14,1.6
pose rider position 1646:7.71,-5.67,1.25 1656:7.64,-6.08,0.77 1667:7.56,-6.52,0.07 1678:7.51,-6.96,-0.79 1688:7.46,-7.34,-1.72
pose rider position 1699:7.43,-7.73,-2.91 1709:7.38,-8.12,-4.13 1719:7.29,-8.5,-5.49 1730:7.2,-8.85,-7.15 1740:7.08,-9.15,-8.8
pose rider position 1751:6.93,-9.55,-10.78 1752:6.92,-9.59,-10.97 1753:7,0,0 1754:7,0,0 1763:7.14,-0.26,0.37 1774:7.2,-0.61,0.67
pose rider position 1785:7.15,-1.01,0.8 1796:6.98,-1.43,0.76 1807:6.74,-1.82,0.55 1817:6.47,-2.14,0.22 1822:6.32,-2.29,0
pose rider position 1832:5.7,-2.61,0.89 1843:5.02,-2.95,1.71 1854:4.34,-3.28,2.36 1865:3.64,-3.6,2.84 1876:2.95,-3.91,3.15
pose rider position 1886:2.31,-4.18,3.29 1897:1.61,-4.48,3.28 1907:0.97,-4.75,3.12 1917:0.36,-4.98,2.83 1927:-0.17,-5.16,2.4
pose rider position 1938:-0.67,-5.28,1.77 1949:-1.08,-5.34,0.96 1959:-1.37,-5.33,0.09 1969:-1.61,-5.28,-0.93 1980:-1.85,-5.17,-2.2
pose rider position 1991:-2.2,-5.02,-3.65 2001:-2.58,-4.85,-5.11 2012:-3,-4.66,-6.87 2022:-3.38,-4.5,-8.62 2033:-3.8,-4.31,-10.71
pose rider position 2034:-3.84,-4.3,-10.91 2035:7,0,0 2036:7,0,0 2045:6.65,0.15,0.37 2056:6.23,0.33,0.67 2067:5.83,0.54,0.8
pose rider position 2078:5.45,0.77,0.76 2089:5.09,1.04,0.55 2099:4.79,1.32,0.22 2104:4.63,1.45,0 2105:4.63,1.45,0 2115:4.64,1.16,0.41
pose rider position 2125:4.62,0.84,0.68 2135:4.54,0.44,0.81 2145:4.46,0.04,0.81 2156:4.36,-0.39,0.64 2166:4.18,-0.75,0.34
pose rider position 2174:3.99,-1.02,0 2184:3.66,-0.83,0.41 2194:3.39,-0.67,0.68 2204:3.25,-0.54,0.81 2214:3.2,-0.5,0.81
pose rider position 2225:3.23,-0.57,0.64 2235:3.3,-0.73,0.34 2243:3.4,-0.93,0 2253:3.57,-1.31,0.39 2263:3.76,-1.68,0.64
pose rider position 2274:3.96,-2.09,0.76 2284:4.14,-2.47,0.71 2293:4.3,-2.81,0.56 2303:4.48,-3.18,0.25 2309:4.59,-3.41,0
pose rider position 2310:4.61,-3.44,0 2319:4.77,-3.78,0.37 2330:4.98,-4.19,0.67 2341:5.2,-4.59,0.8 2352:5.45,-4.98,0.76
pose rider position 2363:5.71,-5.35,0.55 2373:5.96,-5.68,0.22 2384:6.25,-6.04,-0.31 2394:6.51,-6.36,-0.94 2404:6.78,-6.68,-1.7
pose rider position 2415:7.03,-6.91,-2.7 2426:7.21,-7,-3.87 2437:7.35,-6.96,-5.21 2447:7.44,-6.82,-6.57 2458:7.53,-6.56,-8.23
pose rider position 2468:7.58,-6.23,-9.89 2474:7.61,-5.98,-10.94 2475:7,0,0 2558:7,0,0 2567:7.24,0.28,0.37 2578:7.53,0.59,0.67
pose rider position 2588:7.79,0.84,0.79 2598:8,1.01,0.78 2609:8.27,1.16,0.6 2620:8.53,1.28,0.26 2626:8.68,1.33,0 2637:9.01,1.4,0.49
pose rider position 2648:9.4,1.49,0.8 2659:9.83,1.62,0.95 2670:10.26,1.76,0.93 2681:10.67,1.89,0.74 2692:11.09,2.08,0.38
pose rider position 2700:11.39,2.22,0.01 2701:11.43,2.24,0 2711:11.93,2.46,0.51 2721:12.43,2.68,0.87 2731:12.93,2.91,1.1
pose rider position 2741:13.43,3.14,1.19 2752:13.97,3.4,1.13 2762:14.45,3.66,0.92 2772:14.93,3.92,0.58 2782:15.41,4.2,0.1
pose rider position 2784:15.5,4.26,0 2794:15.98,4.75,1 2804:16.45,5.25,1.86 2815:16.95,5.81,2.65 2825:17.38,6.34,3.21 2834:17.77,6.82,3.61
pose rider position 2844:18.17,7.37,3.91 2854:18.5,7.89,4.08 2865:18.76,8.42,4.1 2876:19.07,8.9,3.95 2887:19.34,9.39,3.64
pose rider position 2897:19.56,9.84,3.2 2906:19.69,10.27,2.7 2916:19.76,10.77,2 2926:19.75,11.27,1.17 2937:19.66,11.81,0.09
pose rider position 2948:19.48,12.34,-1.16 2959:19.22,12.83,-2.57 2970:18.9,13.28,-4.16 2980:18.57,13.65,-5.74 2990:18.19,13.99,-7.47
pose rider position 3000:17.77,14.28,-9.33 3008:17.42,14.48,-10.92 3009:7,0,0 3010:7,0,0 3019:6.62,-0.02,0.37 3030:6.17,-0.06,0.67
pose rider position 3041:5.71,-0.11,0.8 3052:5.26,-0.19,0.76 3063:4.81,-0.29,0.55 3073:4.42,-0.41,0.22 3078:4.22,-0.48,0
pose rider position 3087:3.9,-0.67,0.37 3098:3.5,-0.91,0.67 3109:3.08,-1.07,0.8 3120:2.62,-1.14,0.76 3131:2.17,-1.2,0.55
pose rider position 3141:1.76,-1.26,0.22 3146:1.55,-1.29,0 3156:0.9,-1.4,0.77 3165:0.32,-1.5,1.35 3176:-0.39,-1.63,1.9 3187:-1.1,-1.75,2.28
pose rider position 3198:-1.82,-1.88,2.49 3209:-2.53,-2,2.54 3219:-3.18,-2.11,2.43 3230:-3.89,-2.24,2.16 3241:-4.6,-2.37,1.71
pose rider position 3251:-5.25,-2.48,1.16 3260:-5.8,-2.53,0.55 3271:-6.44,-2.47,-0.35 3282:-7.03,-2.3,-1.42 3293:-7.58,-2.01,-2.66
pose rider position 3303:-8.03,-1.66,-3.93 3314:-8.45,-1.2,-5.49 3324:-8.76,-0.72,-7.05 3335:-9.03,-0.17,-8.93 3346:-9.24,0.42,-10.98
pose rider position 3347:7,0,0 3391:7,0,0 3401:7.16,0.62,0.72 3411:7.33,1.21,1.3 3421:7.49,1.68,1.74 3432:7.62,2.1,2.07
pose rider position 3442:7.75,2.39,2.22 3453:7.8,2.68,2.22 3463:7.75,2.95,2.08 3474:7.64,3.25,1.76 3484:7.44,3.48,1.33 3495:7.11,3.68,0.69
pose rider position 3504:6.76,3.8,0.04 3505:6.72,3.81,0 3515:6.31,3.74,0.4 3526:5.86,3.65,0.68 3537:5.42,3.52,0.79 3548:4.98,3.39,0.73
pose rider position 3559:4.55,3.23,0.5 3569:4.16,3.09,0.15 3572:4.05,3.04,0.01 3573:4.01,3.02,0 3582:3.66,2.87,0.37 3593:3.25,2.69,0.67
pose rider position 3604:2.83,2.5,0.8 3615:2.41,2.31,0.76 3626:2.01,2.19,0.55 3636:1.65,2.2,0.22 3641:1.47,2.24,0 3646:1.47,2.24,0
pose rider position 3655:1.78,2.03,0.37 3666:2.15,1.76,0.67 3677:2.52,1.49,0.8 3688:2.89,1.23,0.76 3699:3.27,0.96,0.55 3709:3.61,0.72,0.22
pose rider position 3714:3.78,0.6,0 3724:4.34,0.2,0.89 3735:4.96,-0.25,1.71 3746:5.58,-0.69,2.36 3757:6.2,-1.13,2.84 3768:6.82,-1.57,3.15
pose rider position 3778:7.39,-1.98,3.29 3789:8.01,-2.42,3.28 3799:8.57,-2.82,3.12 3809:9.14,-3.23,2.83 3819:9.69,-3.62,2.4
pose rider position 3829:10.14,-3.94,1.83 3839:10.46,-4.16,1.12 3849:10.65,-4.27,0.27 3853:10.68,-4.29,-0.11 3854:10.69,-4.3,-0.16
pose rider position 3863:10.41,-4.06,0.21 3873:10.09,-3.79,0.49 3883:9.77,-3.53,0.63 3894:9.41,-3.24,0.62 3905:9.06,-2.95,0.44
pose rider position 3916:8.7,-2.66,0.1 3919:8.6,-2.58,0 3929:8.36,-2.39,0.2 3940:8.01,-2.11,0.25 3950:7.69,-1.85,0.15 3957:7.46,-1.67,0
pose rider position 3966:7.02,-1.33,0.6 3977:6.49,-0.91,1.17 3987:6.01,-0.53,1.54 3997:5.53,-0.15,1.78 4008:5,0.27,1.88
pose rider position 4019:4.47,0.69,1.81 4029:3.99,1.08,1.6 4039:3.5,1.46,1.25 4049:3.02,1.84,0.77 4060:2.49,2.26,0.07 4061:2.44,2.3,0
pose rider position 4071:1.81,2.82,1.11 4081:1.28,3.38,2.08 4091:0.86,3.96,2.91 4100:0.58,4.49,3.54 4110:0.38,5.05,4.11
pose rider position 4120:0.29,5.58,4.54 4131:0.3,6.09,4.85 4141:0.4,6.48,4.99 4152:0.6,6.81,4.98 4163:0.88,7.04,4.8 4173:1.17,7.15,4.49
pose rider position 4183:1.51,7.16,4.04 4193:1.85,7.06,3.46 4203:2.2,6.87,2.73 4213:2.51,6.59,1.87 4221:2.7,6.32,1.08 4222:7,0,0
pose rider position 4223:7,0,0 4232:6.81,-0.32,0.37 4243:6.56,-0.71,0.67 4254:6.28,-1.07,0.8 4265:5.97,-1.41,0.76 4276:5.62,-1.7,0.55
pose rider position 4286:5.27,-1.93,0.22 4291:5.08,-2.02,0 4300:4.72,-2.1,0.37 4311:4.27,-2.22,0.67 4322:3.82,-2.31,0.8
pose rider position 4333:3.37,-2.35,0.76 4344:2.91,-2.32,0.55 4354:2.51,-2.21,0.22 4359:2.33,-2.13,0 4472:2.33,-2.13,0 4481:2.1,-1.82,0.37
pose rider position 4492:1.77,-1.51,0.67 4503:1.4,-1.3,0.8 4514:1.12,-1.22,0.76 4525:1.02,-1.16,0.55 4535:1,-1.02,0.22 4540:0.97,-0.92,0
pose rider position 4550:0.52,-0.39,0.89 4561:-0.04,0.11,1.71 4572:-0.61,0.49,2.36 4583:-1.03,0.75,2.84 4594:-1.3,1.03,3.15
pose rider position 4604:-1.53,1.36,3.29 4615:-1.8,1.73,3.28 4625:-2.12,2,3.12 4635:-2.45,2.22,2.83 4645:-2.75,2.5,2.4 4656:-3.02,2.87,1.77
pose rider position 4667:-3.22,3.28,0.96 4678:-3.37,3.72,0 4688:-3.36,4.54,1.11 4698:-3.35,5.37,2.08 4708:-3.33,6.19,2.91
pose rider position 4717:-3.3,6.93,3.54 4727:-3.32,7.76,4.11 4737:-3.37,8.54,4.54 4748:-3.45,9.34,4.85 4758:-3.53,10,4.99
pose rider position 4769:-3.71,10.69,4.98 4780:-3.91,11.29,4.8 4790:-4.04,11.7,4.49 4800:-4.18,12.05,4.04 4810:-4.31,12.37,3.46
pose rider position 4820:-4.41,12.6,2.73 4830:-4.49,12.73,1.87 4840:-4.56,12.75,0.87 4851:-4.66,12.79,-0.39 4862:-4.76,12.8,-1.82
pose rider position 4873:-4.97,12.85,-3.42 4884:-5.29,12.94,-5.19 4895:-5.72,13.07,-7.12 4906:-6.16,13.21,-9.23 4914:-6.47,13.32,-10.86
pose rider position 4915:7,0,0 4916:7,0,0 4925:6.65,0.13,0.37 4936:6.21,0.28,0.67 4947:5.78,0.44,0.8 4958:5.35,0.59,0.76
pose rider position 4969:4.92,0.75,0.55 4979:4.53,0.89,0.22 4984:4.33,0.95,0 4993:4,0.78,0.37 5000:3.76,0.62,0.58
pose rider meter 0:0 122:0 219:1 361:1 362:0 738:0 804:0.69 805:0 821:0.16 822:0 911:0 1008:1 1018:1 1019:0 1331:0 1428:1
pose rider meter 1469:1 1470:0 1526:0 1560:0.35 1561:0 1570:0.06 1629:0.68 1630:0 1637:0.05 1638:0 1651:0 1653:0.02 1661:0.02
pose rider meter 1675:0.17 1676:0 1684:0.04 1690:0.1 1691:0 1700:0.09 1701:0 1713:0 1716:0.03 1719:0 1732:0.14 1733:0
pose rider meter 1742:0.02 1752:0.13 1753:0 1820:0.69 1821:0 1908:0.9 1909:0 2055:0 2068:0.02 2079:0.14 2080:0 2092:0.02
pose rider meter 2094:0.04 2096:0 2103:0.02 2111:0.02 2113:0.04 2115:0 2131:0 2134:0.03 2137:0 2142:0.02 2175:0.02 2198:0.26
pose rider meter 2199:0 2207:0.06 2208:0 2327:0 2402:0.78 2403:0 2568:0 2577:0.09 2578:0 2587:0.06 2591:0.1 2592:0 2605:0
pose rider meter 2618:0.02 2622:0.06 2623:0 2628:0.04 2630:0 2636:0.04 2638:0 2642:0.03 2645:0 2654:0.06 2660:0.13 2661:0
pose rider meter 2672:0.09 2673:0 2685:0 2699:0.15 2700:0 2782:0.84 2783:0 2842:0.6 2843:0 2859:0 2870:0.11 2871:0 3094:0
pose rider meter 3144:0.52 3145:0 3243:1 3346:1 3347:0 3391:0.45 3392:0 3405:0.02 3411:0.08 3412:0 3428:0 3437:0.09 3438:0
pose rider meter 3440:0.02 3464:0.02 3617:0.02 3638:0.24 3639:0 3648:0.02 3712:0.69 3713:0 3811:1 3865:1 3866:0 3919:0
pose rider meter 3953:0.35 3954:0 3963:0.06 4054:1 4060:1 4061:0 4065:0.04 4067:0 4472:0 4538:0.69 4539:0 4637:1 4677:1
pose rider meter 4678:0 4729:0.53 4730:0 4738:0.03 4744:0.09 4745:0 4748:0.02 4752:0.02 4776:0.27 4777:0 4788:0.1 4789:0
pose rider meter 4802:0 4813:0.11 4814:0 4828:0.15 4829:0 4839:0.02 4840:0.03 4843:0 4852:0.06 4857:0.11 4858:0 4914:0.57
pose rider meter 4915:0 5000:0.89
pose rider standing 0:0 604:0 605:1 738:1 739:0 2103:0 2104:1 2105:1 2106:0 2475:0 2476:1 2558:1 2559:0 3347:0 3348:1 3391:1
pose rider standing 3392:0 3640:0 3641:1 3646:1 3647:0 4358:0 4359:1 4472:1 4473:0
check all 0 nGgIbx@;%X*kTl%h;bes!mUhpc?K-VFrBCiGSDFkvmx;yUcq/bE*qAoegrnfD@HOH;bECHq/WRPr*UNpS&Gg&YAXAmgr@VUjtCrObwoYaPEe;Y-XebB!.Lbc
check all 40 QDr*KXZwjKqkv/wCWnQ//xxy*S+NKBPBbiRINPfcsHFrIrcVADC?dFeMvtkz&OHMLD&e/AYc?-FUBXHvyXN-zffMepePhYe*MHHTijId%ak+cNLhXw+@snc$
check all 80 /DyXLO.jAWSx.ro-XVhoFWIt+VJIk/SVTgvcU*&yYbB*gUXBZlw+JTGMBtXO?lORbvkx+HPHLLAHzLCoee@cT%JYyeNTfmX%!-Ev@*AbDrbSwwa@C+HgkcbH
check all 120 X?PQ/LM@fzdX+qttgj**?IbJr--n&*yHfWAgzhHPbcMKbRJpzF&KcMxmzwCpACZK%V%raf&!E;S$DIqGA/ZE+C@Kztvzoc+xSmN&oMjtds-QOA+x;PnyoJAq
check all 160 usnb@UmQhvxEqkB@;EGLiHatLagGjW.YIBXT?w;AAZy-;j*pgVYaDtiiG?dDdHa@WxHiMM;AaVHb!e?*X-D&?dZdxNexmVUcn%mS$;ShJ&K!-twIJxCj-/+m
check all 200 MaAuwxCahNrY&deVsEZtOMqpMZUDNHKtZg*WsEMeXXEO.sHNCRK@-uMqxyfL?Da!BpTFyur.y-f!Dz*a-oVxp.JQ&!r&KgSKxeU-Txshp$FQMpjWP!xKVzRA
check all 240 JHOMkn$nA.mEx;YcBLH/BoJtwDh.vqI.uO?QAfNXM*yGL*qk.E&Phpm%h$Vyu$B.Ktp/JcdILp?bHc&eKVcMiLBwYZReGNTf?RY.E@;YO-uy%!axXPxTB&-j
check all 280 SWdxTwTK%?xWc!DKc/MGClJwC+HMbaVJ;$ic%kshjKGTnIq+JJdSnRqw&eQFGeC*DcpFLSkKVjg$EpZb$I?vCZxNczSxkm!PE%IuKc*lK;+cvBj;Hod*meI$
check all 320 NM+mq?EIlApW@gDIeWDT;yhNC;SYNPVuNgf@+zhWHlcVnStZmB;jjWGdUdogJv+;DeyZ%WFYRWE;gkh&/CeClxAifP*%Vg$EdWJjcHJxi-/PpHikvGKRiT%P
check all 360 z/*YlteBp%rJr+qBBNZmNV-gwrYKn!&-gSJdGan%pMquxWZ/qCnr%ERDtTE*D;trvxTjlrpGbADePGd-IvqR$d%ZmvnA@qF@NxnikpIrtVcXcYu@M.RJOhJv
check all 400 BqS@!@QqSVwv&TU%fo%VJIkvBlRt/h?AZ?xIBwlvXMVRcDG.vmx%Z*mlknuTPTIGoQxH.pOYOU%N$GPKfhpJvps$xO&hjG?AYYhLUULrWh!nJGxjsokRZL!B
check all 440 YxIRjNkjCUvXWTxgrgcoLC.-vwXtRVsEwvGiJiezewhsCOIL-IXK!vCov*Enz@rnMEE-ZJGcyXI.VrGilHhbcuVNKusqZ;/nzHUJsOYtw@cSXr!Hk?BDnCMZ
check all 480 LL+xVVbElUOXWKM.qgF@jpyvRf;/BpsCAuwjwoAxRueP&ZMMleSN?+bnKiXP?OZiBpq+TOFxeyiaP%uDRvpk;Z*pxInqS@Okw;?@oWv.rcbrauZD$rn!Cxhx
check all 520 j.&uBbXn.UT&kYEROf*tHJ&u;wHcNmiVsWUe!!X%SMzWTxCYF&y.k.rpsL-ct;y@fUDefh/y@hhY*DYRkKzkeTewxZEv!LK+!YwunJpfZl*&JJqQSZVOgRfM
check all 560 n-E!DEhbKZUwNNIkNwGJ!X!ZAgMRDfLPrgsjzu!XUKeCfljARCixVlEO*lVN%Je-NL?cx@CfsRQ&?@lIwxT$Yw!*+-.!LFrmzdoSHwFXC;JZ!CQaP%*KDYjJ
check all 600 CIKyHFRDJWt*tWmgxDkvyPnIKCwR&F%RUXojmSp$FP&oetJFXqXg!AR?lE+ZDr?.IedT*UVMJi*UH/fgEGRfeFMWU;SuVjbTZ!YBzIHJ!eXodFlvxGeKdpXT
check all 640 KvBrDczrjKVbo/BKAFMLLIGdso.rjmgSS$g%pGVZAKDOj/qg!Hnni&E@tq;bGraYAk?/Zmiju!mXCLhJbcsN$oCeVEge&ZMc$rp.MQARfWJEKvVIHT*EAsb$
check all 680 bbEmgdPL@qICetC.BR-&@Dh&Xo$-Bq$pWhr$hwn+FSo$MoOg$CmejK/NXqmlJx;A+n!uSbHhNtnxtZ;tSLJXKNIr*E&Y!npNNKrX%zXDH.HBq!N.j-U-lYRl
check all 720 nx/XxPQYQ!&F*Bh-eblu&-yQxzXlTg/E%$?*W.CNOivEbvYjlvCOTml@;JGdYhfA//tGaEy&/aZKGocBbyCYuqiV+?T!Mf!iZ!N$oSiP%Cwtyt%SWdIxQAgO
check all 760 n/@nSi@yaUE+BCZc;$+sA?vR/DgdLZ;eB.rVmm-FEZDAdwQ*gGsrfSMTqxX&MqcL!+yoOyxMPhpS.u%EaSTxnHhBNrybDFO!;Qszh.QzJSNh!Zt*&hf&wUvX
check all 800 nuLos/UgxGHReuaSu+TcHVsVzR%InGNzrRg**DrVQvJLqiMkwg/BvK+fs@pjriYIrFxV@zJ.eZLtHv*X-/sSt?oBw-dX+teNbq?K&.HHHSNo@t@ZkupOt$yc
check all 840 fEsCF*vZfYsj.hAw@zzmjnsJ%lHx-JP%OR;uThjmEoh%kCxVY+;rQk;IDB!J+CuW&YNg$Yy;peFLSCY+.QJRy&bsavnVB?kEW@Zip/ZcxJdfz-FH*Y@FcaE?
check all 880 $*.uJpbI+SN@LZkV.?z@qu!GPedGmGgAs$&Ebb;.HaTXnGtXQ$Y.p+zstzEe&qmguBMajSjQP*okHVZShEXRonWC.@db&Z.DW-R.&Xr$RrIZ?ssYCEBtFPmo
check all 920 $+TnlbYsbLHOJ+pnAjwBrAL.RpyQ++LPzCjxbSwRNXFOo+!*WNsM%VFA+kZNkH/-DgHDqCmXZBL;iEv?&bGDK?m$GRVi!wyuXHUY&SWzvVChQ?-xs?J$-FLP
check all 960 yd@aRHv$Ix%miN@gU@SPoDAb&PX+*S!vL;dhjSl.AYdZNWgiFchEoX?xHuWkVbjhO;siN*ASonb%FtcHSt&ZwY-OVBufI-/l@orS+dtVYOw@GToCvF-V-Qob
check all 1000 V?JI+lMq@d!kMZIUGeSLtpjidQhLvizKK?/zUkZlyHY@zjh@omeIYInNx.Bz%qWr&mN%&X$AJfaLoZHiIbij-tXLk;dXkorBfsOd-SHJTO?Zq@FkeF@MbxNa
check all 1040 xBIpQ!Usg.i;y?ZOmYeSuK!aCCXWDFkEDzYXG-iv+AJnRq$!-Cw%QF*vkVaETn&&FAddVTLsQk/Msa.&;oa$jQjHpvaKKEfskk&pXdt+TUgK;CrE$tar/mG%
check all 1080 /J@/fw;g+bJH$YzX*+KGis;;%lnniQbupS/%!QnTAMR/BuhP/?wGF/St*FLl.zvrKI%POYCJLs%qGLB&!Ymj.wwBVvbrfcpddnNO!+YyhfvGjFUX-/KtGcAl
check all 1120 ueRJnAFUFk$jcm$u*MEHOi*i!pALusb*VV/V.$dQ+M$?$x+dPozpspBA!E/@h*UMQ&qZEkW*WrPK.suGUZl/*OzYK-fJKyFs?%qHLuHf@T/fRXObwkvrNghP
check all 1160 TDEipEwmbPALvPJBCKSuyavZ!oXplnOFfpfodT$A-!c$MA!JINvYJdfm/l%!y%GE;nEoDsq.TlMFmaZvktDBAxKnQxWofVoXNdIXvstachINrSiXfIKvg?bH
check all 1200 dtDnBtdPErvwZzGz/wnk&q$ZksqwM.tlhaCOIY-Mzpycw.ThWpjlJCRY*$dXVVVVDclUYLXgBkKz%FecwF$fnQoBGEBwxsvLzDAajKuynxpSrkkiWM*NS.SW
check all 1240 RMK.--PWBOPe*jGjhRYZji!&/XBGGuT/pFdrS.$ZOUu%H$G/&ZjuvObPBkvXB%quuefk@@$%-XxSf@sqzFWFr!El?.vmhG-NQNpHoNA@wd!Lr*swG&zls!IU
check all 1280 YolQvQNYSSNvgJIa*@Bfw+GmZV?f!HRLqRc$g!ZY%YtCQsLMn$@vLKk+OirE%!otXWg@j@SHDPWv!FGk!XlpMP*LKgsJvzylNTDK$z;jzxGy%jR.sXdQkkAp
check all 1320 mR!F?!uwigQ;-lkcVAr?&E+NjrMTMO%$LJlcVsa!JN!u-+HR;FG?lMuZIvvgN*inFlSf.RCK?QRaSYPJ?iYbgkXz.XQgArU$c%nLqmynLuMrTuAAC?YX@nL?
check all 1360 SWBOPOd?DLZxc/*G--GqcBbAlbwY*nBYz$eOWr+LCkcYA@YEqqyje-$+z%*W%$CFTIIrlfO?v?yYXMJjLRCqe!p@+i@bvCfsPvcPehIduexLDRfvr-VpItV/
check all 1400 DJ!rac%wwhNpzFJOA&;sby*KrD/I*P-XcgpUUvXw$p+AZnJkiOq%mM;bEGzhxAz*f&W-f!o&e%%;ZmMyKPmjK@-+fRrepPSc%xQrXj?gIuJeSv$;mLYX.CVF
check all 1440 a!Crw?oqZx!Tk&&qwfQxoU/XP-sCBy*-$h$K-VBOcFI+*XlC.RYwwC&aVl&X;.YjZ-lXWzVIkOrATULvDkcPHT?XQQFK;RbNqYNV-Wpx!&ST/QgTWkcXQ??k
check all 1480 KOPoDiQ@*BtJqnLUD!%LWat+tPbCb$Do*-ARfDhXuVVo-ruIoS@IoPi+d/;dJxZ;@nkEeraeH@NCzI@RizA&%edmlCYvUUu%yyiIa&Mzteixp-+hhzBS?a-K
check all 1520 k%&yZivX&!gpz!A+U+$PzfNDB!w/L+HZSdX+@;g.x;/HRA.KLCEH%DaOOUOX?RSTtggQ/ARtSKNU&A%llbUJx&sJxnUgwt.mXya!/mKVMy!u%%w;$/;GQ!Yb
check all 1560 .iHqGeaRr/I/fxBYWbp%wQnwrv+P$PIKib@p&S%-/&pdBFn+rSp*PSDBt/b?NHIm/oSq$/DwXOTvZLqFXqfXR*aPS;XXNC%g+ijjNG&SYB$JDYV.mmG;lp.W
check all 1600 Yd*cke&yxe$fgMTxMUA&YdTclf@P+.JQQ$MMT!i&VJFKQRmZj+Qgxv?upymCL%vJrVGRgB*CyleRw%mqHSQvih*UW*eyfXnR.pWIFr/eN;KdKdgE-/XM!enL
check all 1640 r!vAZ@NjfFsSSaDIuchglYydtUqKwRHI-ronF%ecNq-V;KRU!paw$xEfAOLXupFrJYTkxfASGmdw*gUT?+jsDyS&haZda@Bb$WsF.iuPLkOYSsZPhwVs&AG.
check all 1680 wDu$uaYlKG+$+O$@$&PJDe!@K+&EdyQUT@A@lFM/*JnM.hfze$o.Ndzb$LPIitMyJxhdFFO+bsr*CJaCFDjB*M&aeYNR*tIyHrA%%y%sFiDOucZAVQIi-T+f
check all 1720 sSVFARDbbpD+OPiNXLEwwF.rgsY+Xgw.vqrRBBCw+lfdH-HjKmXaHGRzPrZkuBxE&q@j%wpnEpXnHrHNDGZJ%yBUex/bQeHdPc%nXWd+A+?Zwo*p!dDmhHsh
check all 1760 EOPzfZAV!-GOU%GQcepxbpgqsXkskm;;wVNW+LBQjhQOmBoQ+-CM+Xcwkz?%JsOFvmZy-xHbtd$;tiqIp&loMLltAWximGcuBEg.-Y+.oMz;YgjG&XjD@Jj?
check all 1800 lYmVFtcD!cmm.J;eNcLn&xBtWie;ssmmgeAhRfTpYHX&!lYJDn*$cDKbm?pFQQdvDmg%sHtfAue&b/z!-ee+X;cKHjWacNoKmk&sn@hwf-A;lkAigixvQb*-
check all 1840 seGXeRbT;jf-A?y.!VQbqd*gozyjv%ckesZCECE$PRCH@+XaQXHk*HJ*CnOI&OvV$p&UThPGsqMQNVBWAmBaKi.azvjrHozO.!cz.xq.C/PCHxOXDOuFMAA$
check all 1880 rSu%Va&TrNV-ldBlYZwaOu@Ptyg*UkH?MXMdqFlghWonZvcXjfWfREqTghCGvJn@MztRJco@oNtkD/-fxNowzBgjAwpk*UchyD$TpKQS%&pWcuC;khoO&y@c
check all 1920 BHr%$KYbN/QizBQbqUQOJ.SOfGAgQBGo;lLg?tT&wKkkK+DBQXHLWA*o@ZjrGWJwsvGZqtWAFnmdkZ-xZNiPttsZX!klKcjs%DL*QEHCRFinCHvsgEKm&;i;
check all 1960 NGxDacaNTuT;ImQ.KQUkS&%BLAAc+*CdSTRZXBaU?A?v&!UziPOBF+hxX&j+FUrPV!$E+DA;aKYVdLjV?K@e!&ugkCrIv-wUU$XnRp/?yhJSkt*EonqeEHgY
check all 2000 qhuiCR;v@FEW?T*Wecot!DEUrUXBh@cBuHrUJ!Ec!lqa/-gUR/vghAko%eMQ$fHnIWEKvnaeaQmYsoGMTHk*pR%IJe+%Erw&CEk*%$qeKDhbdSY$mIcpsiq;
check all 2040 RRhZ&Ozj&$kWO;mBM@eNH!LtWuZvpDelhk@EMQd%czS%!kbC?mWzHUbD-XrHGdjpRzptyIdc+$i$mJRzrHQwWs/K*qswrdyni!q*zzFT%$bwfY;rHjVt&FIj
check all 2080 Kz;NsDXsuGKpA-pqIjKkdC/affPxm&%;CxRFY;iVGy+Mm$?M.!vrAq$V*i&kfz$ZjwEsuSUdAd%Eev?Z$;ORMIMEgT-cS-COTxW%/W%hFFqjr;d.@q?-U*ll
check all 2120 %rzg@KHQI/HMPcQVF.QlqsDSSqNajzPBiYkvOm$bNzX./ZP@f*?hsPfJk*@Rt%koPFwxRhoO+YRJv&@N;PqQtWzscUfYQoe?WVIKancMGHbmsV+XWzFILFTI
check all 2160 e@!k!xnl%!L*F@To$C;zrf-&Ii/EhyKeu.UB.pzRTEvnwC@SifFC&g/B$BUYRfarxPCY&@;oXjvCiNaf/R!;%zVtmI+*J.a$sIC/aMNLuJCLgbJpuJ!YGyEB
check all 2200 ;?&A$vOVdWjn/jbnlRFlm@BUVPpR!clUxYkY&wpd.AI!yz+gJjRRL+-wcf-LML!YRAlqrv%ZLcXuZavwNzUZFAZX@C+B;&oJuM&QDqSkt;nqqKPifIq@jbdR
check all 2240 ViYvocR*B&lUQh+RDrgsgxmhrIfLw*KOUukH+sj$GDmD/V/KxkVgWlrVfNFYaQdOp&.TiKvuYoYfDBz$gGs-rKWznV$HhLXQganrDgOo@izv+z%HhSYH;X/&
check all 2280 fyLhz&Y&mJsG$Zt+dSBgXRxvgih*kvmoa.PM/X*ba.%K&pji/Y.GNRQp%Hbb@WHoNcgsEpj%XNPnrq;bXIIjDDE!t&.x%cvyonLc@%%NBDRpv&xvHzeJlTWA
check all 2320 AO$iLQxS+!qB%DtK%Zd?.NTRwOYpC%IqrnSCub!GBSdkDlEyGogoj+Dr@Ws++Db-YRryRtNTgqNMQfPKQ$Tg@laR&hoLEv@LFWU-VsyB;cKTcSitJMVT/mhT
check all 2360 ed$Z$O.QWTrth&jQsX/EJ*uJwuBr+uEaFNkSjr.XMpnPSQ!hhs;/sYcPXxz&EvKbDAu-n;nfnOnL*G;BkXsDLtaPajAVDe?mCPtMMUtwO??yB+%YLV;TVU&W
check all 2400 dHlum/pL*+EU$F?T%QG!U?z!wsO.lWf-@+K&KgKClE.I%aHBJjyWupXSDBrRtbu.yEWzK$..W;PDJa*FG-obsu!pjwTtIuyqHWNEkNlBG$U+&+gh!m;z*DKg
check all 2440 .++cFn-ETnMetbsbXP+BGhz-DgzWKR-fzppuieRZgf.YjCD/ESfIQHFh&%yDtCUBEallFo-%xeJOFzRVSsxnt.TiL*Ow@&xyM-DaSRSGM?YgNyTvHNqY?rjp
check all 2480 eXpKKmwYAxmf*bdmm;rPbWr-YNaEEdVHqoq%xdec+cdW/zoC.Kja&LhqSXL@Li+XlloRw/%QZYOVivWU-Q*/Ln@eu*&cviKCwbILXDoIjnnXuCTj.Kh+jh&Z
check all 2520 zz?sCQBUVt.ZiWiWH*yGV+@U@MPu/*aSomo$-mbSOKzJA@nE$BKy-j%El&K-KoGRN/;MXsc/;sAClaG&%D%rDaENcH-%ahVTHv@?PZ./recQhpE@-FiFq*iO
check all 2560 yQoq/vqIpbuHI!f/*RJSLSw&a%WVt%ZyRfBWDZdUZbXxL/lgbusM%Okxb*NV*AhS-DmCPRL!bP?%-ETBGOkZh+yf!rl/%exkNwC;klqbgTqieFWHtjkHc;s!
check all 2600 LB-mzKS/hsWXpfQgekrCjOYhPEmqyhwhCvsNrDGyWxnt%XZj+A+No*aV@Ma*yvs;eycJDTM!?Ylbw$H*XUFx?Q-@WHw$RqR.Z*zRdeRHZuHS+L@.$!E?t-rz
check all 2640 jk%kSogzj.iCtisiiTtSrblrsjvYc*PuyIn!eeE*EKtc*aVfzBhuFjFCMKFdS-qM/tDaCOVLVsMCnT+yUiOYyrjJ$+jXCxFCxb+BvPpxn;xfzltCwJ*uhIhs
check all 2680 @?*f.g*u-z+r.xxi?XOkPcRE&QPfmyCw%xOar.U;WlN!uqkLXVSAfMCd?.hcMRiTcImcLwZOwEzsCluOr&DGOCENiaUXVWFni-m&zXcDPODynMSfghgDaIU/
check all 2720 TlTUgWcfFzhTPjgyexYUvH/Dtn.buAEAgvR*XvwqDm/eL.wFt@KlyL%+@PHwN!nOnzlNrXg&t!PYqiP$drTbNjpoba&eEKeRQ%/meen+wsHFzpRM&CQmskIO
check all 2760 JB?F!NWaVCvoB!hYNzxt%u;pTjzau*sVQ$hPpDvb.C;u$HApLofRGs;/?;SyadaR$thJKO?%c;$TvouuxMascnm.cx!Qoe@oJhT$J/dpUJs/fNzH%;dEmctK
check all 2800 DZxsDtnJ!a-.*VYkGMeqxt-Hx@;/k?w;PivnnE.I/p&/rLMHo.s$cTcHeldbFTiyZwhx**e*r;xJJFxsS!SMjF@YUalHh/ihg$oxRyApmxsCCaGFu.coyO;%
check all 2840 YJyVlKHCBrobRkPcp!c?Ho/kaqlfIognvdxx$VRPR?qxPsUJoRPby.ipJt/oNR;fdqenb+GP?zoUr--uhc@IfBGkF.c-Oer@BRMUIlCi-cGyGB@UXuga*.iu
check all 2880 L@tG++bNupcd/$!nt%JnZ*CUxyNAArxfndtDyss&!/;AoseesDWZCYrB@LgZ?.ZvZq&?pLLDpsUVR;GJ%UVhfky&M-uI.ay!W$%KbwCyqQLWhM%PR@NFLgRH
check all 2920 jYMLGRvpGMO?*F&ileGuyR/ksaI@clAdNM$Ck!B/E@.&UZ+XpS?M?xl.tJhHK!%bqDG%eEqy$oGMzqpkYIRVyHubG$$plN@Wpj;cEHYdik$nICpUr!YKSTWD
check all 2960 SvdrJrHvfhZdXaV;FGLtAoOlL!/hQ+qkd?+ontMH$yyPJmMVQBe&fWEzulWocNdv$jsbV.QvTwWk;T+@q&ekGms@B?cOUqBP.Gyrd@Z!WbrMYL&y$c*uZsgZ
check all 3000 WAZh%s;-ZO-Eo$hPDtl$jLrF;$*zYnTdv/?*G?iu+axnx+cFd?DaKOmZHfiDNuC;*gyqL+V.OXL-H?fnqZs@gq?x!rszBtyyp?KsyPgN!PedIuxhg%NrlNoa
check all 3040 RVlnnfykRphyg$I!RvsDCOfdlCJi&HyEZIBtacZhM.-Jk*kyvNH;..;c!WAD$@&JW&vXhyw*JPK$OXDp.cFla/CqsRz*ZhC?XKIueFjTx*aS;CAj!R%LfHLH
check all 3080 M%@duD&.MKYCcgiAsnQLPHf+yPQwpw&/LPNngPerERMko%dIaqTK.cqacN!f!x&%nliVx.Pfd!ilYQmLmXZ-s+/QRkAPz&ln-pF?LGiiMF*KKBrK**jT+xjv
check all 3120 KfEIDqTfeJ%LrH;/D*kaYxJZHpsLReMQkgkqa;BSizgT!;CmN%UitjiYzlBOeZZdwWuiJmwFqk-!Z@ZGoRxtidcKq@tLdIbAK$HaoTy?r+Fe%.viQxlS;+?L
check all 3160 UhkmNhIYNvxTDq.Sx@a-PZF+YZO-JBkJPpKSPay*$ptsy@exL.//noTqIDUSqOhxFUNFgeo?lHCYZQSDnJUlAq;vLTr%ypPJ/CZ@C+F/rAfHV*;l&Mlz@uRU
check all 3200 WFFsHykrQ*!&Jj/b&TFqaZbJDpZzGLrDafqmJAZdasX*LzNdVs&DDMGnQDHPZWJVm/yOANSkGTNVnPEbIz&LNE%KTB*G+ThDUCHL*YEBE+fO;K?Umt.D./cj
check all 3240 jEvXFKu$QpJ@wk!oJE+FTD?XjjBzy&afMtH-I.mEpUCH;G$EYtH+sLO/+@+M&opjCE&Upl;HVN%oN.R%DjlrqBxng%oIAkn?pVes?M@wflRdXcojdi%a*Ikm
check all 3280 @bM?TM/gAS-rvGKdiKBso+IXolUR-AgL*+H/OdEHUfn$UvUO&@f$tSbXYW/jgRPY%qe/*&.YMdco%@IS$UBKcrFr-j.HY*hxtYYTTeKxPl?zb/Txa?YsFbGL
check all 3320 ACvInbI%ifwYo-qKgzKXx!PGEGgH&h&lNJmFWQI%zBgbBIisN+@SamOCqtbSOT!DyYWzY-HuETuvUPnqLDijRpPCFJzuvG.&YGEBkcj+*ozG/Uw@?wrrpFXQ
check all 3360 sQt;pVY?Rng.?Z$Ktg%ivWRIu@UEVcEkttNWzH$@Op*LI!mKPxmLoDE!F*OsDFdl%oCWcPmek&t+%OPSxDZYUADxsyGu&lH;?DpmPN%rHdbuYNtqMGPOnWVM
check all 3400 YOI&wy+xX-tI*f!UDgohcR?i?qbb;dMMpaXFRh@VIG$jXITpN?VBOUge*/-&rzPO%RqngmOUKRqXGzX@nyxgVIDMLHFWbWEXE*;T?zjjOs@aIJcXoip%s$jD
check all 3440 /*J%SrdsL?h!xlnsZ.gqQ?frq-UGOO&yszzMOuiKEq&@l?c-lz-viqU@VIWklKR.pyWpmHoXsK?y%aM;W-iC$SRO/osu;&Ii!Ip%VuOZY!hxAO*Ci$A*Ix@P
check all 3480 *rNOpWg%*gN;XSZI%zRqc$MrxCtrnK;EUbnJ!&J-JeKG%OOat$h?kBo!tTCB?MJei@%sokqUFOqM&Nn&x%uE$JEHwPmbUT*gM.X!pZWw/bHF!aAAFDXDt;fP
check all 3520 gHCHpP/a%t*m!%-vy+JLE;iNg-Z@X-zuV@lU+aD@IJikceDD-DTzFdeObHNb*Wg/@ItkenjKcDyUGuQsU!xP/TvqL$c?AXb&CH?wpn*Mjb.thUloVWnhcqL?
check all 3560 dVmkK/%BzFTSq;ACWpZVbj%UrXjU$HG;sFH*qrD+rd/CJ+!qBIhK/IlnNUXjr/rdyANOnU+wRlLgtCQIyXmlzLZ@nmYogpAyj?W;XWWnpVXgDj&pb@QoIC;F
check all 3600 cbmPs?kx@FM!FYH!SpKiiiv!RlMEkaoe/@IbforJeMXt+VLA*nU*Y@xyB&/eE*wNeR.sukx?TIZgTSD@P@QhobKogpyCMd.uiWCxahuzp.wk%WxlJGRvfOdg
check all 3640 oxaPgW!n;&qZhyD;he;GZuTq+B/t%ub&@OcugK.KROFL.zzTrzVLii/gN!xpfdcymuvr/pKZnAejjk;atKXXa!%C&vEPEQNTbbA&QPvxLZ&N+EBP$Bgj+hR;
check all 3680 AHDu?oloo+;;ZeF&fMujoayEGzfOqfjByPILm$myiHNAN.a?oF@fESI%-gGlJUG@gOmHYVHE%DOklAcC;XgQpOnhnthHpFztDybsMWRh;PMyePX.nRZFtH@V
check all 3720 rWvhe-RC..SqZkxMwLnm!UWaDBnGZsmnyuaZz/HfbnvRWWOrtnwjvvtM+&g+mtIYVmUBDoL%lY+GRxumgmMdfYMIJosHHAtyF.sa/JJv-f!@oWN.CaQkPuO@
check all 3760 tYd%pIITCl-a$sqFdT-eR/MAzr%vlfH!eRxtHzKky*;EFktktE;$KegQOEXxfJhTPr*ih;P-H*ZxGOXRojolOBu*gp.uM?VsQyq?.fH.dUB/Wz-fLqHZYJmQ
check all 3800 xq*oPT.d&mPB-u$vxXM%wED?bAY!lzfoN.vwlw;VoVJasXsAdPsV;jDESMwP$!$BvbV;Z$daam+rQ?jDsDbIk%q?Y-wXF/YJJpOpSU-y$RnGFjNH-VWC+Wpk
check all 3840 Ui;wW/Q?IJu-Yn&%ZU;uoxnKCKiz/&M$F-raaaHTb.+!eJX$/F.Sd+t;vUVcSy+CKPxcBXN*HYG%mPpgEgpSv$iagjCgKBzXqvtjPE$h%A%tyY$YaKKVkbYs
check all 3880 lBejxLeGuBYU-&Dvhx*PJ-QagM;tb-@d$sg/NYk+hvPZhq&+pfdTcLR%rf-To?.zQCIbW-EAu+KWSANTLD?LM;P-@QO.k;s+%fDKn&%Mza-GwqvY/eMOdGyQ
check all 3920 ?da+Iq/IIsJMZV@Xp*XUYNKaRpBR-QfIwBVCtvzg@OQvmuj*lu-D-O$rhKjBsmlhIbsA;IA%?pZzAqC.VdUAkOKWY@LREl++?q@tpdnq%sOsPYOFX$yXzgJ?
check all 3960 HKze&DvH*ukLglnZTu+srsD!PYa&VOevK-a.Wco/*zoVdN/qLjLzjIKqFiPumVl%rQyqNeNOJV@kHBRjQBcLD*./jUfsvO&a&wQVQk*%RLrEZLQpr.dug?Hc
check all 4000 xQ+Q%I;vhOmGzrYRduQVkv-GZunshcqHVT@jodUppq!HoH-ie;sL/SZZs;YxfYY%%Fvlo+RZUn-hJZL/qbL.Ku$bjZb;@!pRg&hWwT&MVb/yMRCR%OKTpvqI
check all 4040 qI$kv?MztDb!EuKHPnpKr+GwUVaN!OXdGZO%FvF?uaGJ@kEYnr/Iz?r/jwSfI+NIFn?ZqrP?Tr.YEYrHta;jVDV%bbDZF.YFR!jdUr-g.vGkPw+sGADcCeLf
check all 4080 DRSklbDmc-pfpgF;ExpDH&o?VqZQIQqB?UXRvvvVSqoCbpDIFOb.fjc*PlQxrvYPMQ-LfSswbQn&Jbf@dMIdByfevN!TiAY&AlSYtDp-LSK%tD??cEQ&Eebi
check all 4120 Ea+TL?z&$j-iW%Yl-UT*EY@xtJ*$NeLxO@+VFF*gDUngx+Kl;VCVSG?mfSBcvd;nCmKJRjDo*uogRx?fPVAsFfatMRdLjVin$Vd%-MKDWM@!RJyWRq%Xl%T.
check all 4160 ygQfrZZEO@vR&FAu+fHkiJ-YgAPrmWpbz@/a.*.AkMfAVYt;bdQimwcdXdE*xd?jW@YbxKOzF-kX/hbIRbho-qcKLyV%W;trBrmQk-&/in$zbKBS?undX-g%
check all 4200 C*a@KvTILC!XHjTrYxPhBQYySccrqM;%nskPc@&AkzzOTZFZyTm&+UYHV%D?J;+LNtBCz$Y?K.F?KA*NY+Zgvl-aAYQ;Pxxek;OEOxme;UW.CSVYnAJog*Sl
check all 4240 vKTI.!Lq@%bdhQHCIMPmi*+umJo-t*JchQzYAY$HY./CMRW-J;JAzAJzFvSFL$yGk;/L&WbvAAbpoj-DvF%ztX;G?S$q%*fh@SrLOLLNfvs/BUwcMbY-MD/!
check all 4280 lis@T-&FO+?zsiGrRzAinU?fWPh%EL-BA@%fCEqfUD;Zxssg?hUKOi?d/U!EOTWl*Tv++CkTgLrJESdHB!ekhjBWeQK?Yt&JANLLkVSKuH*/gwfDA!RDCLAu
check all 4320 Z*m?FucdkwNmAXQb/ZfL;c.WvX@R%G&fBYQLjbwd?M$?@vqBYD$*v@iWKrqT*KoikXh%ncZqoTIN@FKWIlUWpfXaWUDg.HwW@pFxg*Nv@moWSW@RlwL.%Vav
check all 4360 g-/li$l&!afi.QvImIsKfMWXOM-Zh*tS$OEFZeuY&ew@KTE*%o$SdkdjsnTqOD@-uYhuW-EgRiUqczcC//SM+M&MI?Ai$p*FxG$tqm%cg;j!ZdE/ItIltLJe
check all 4400 SNQzGzYV@jEw-wk?tLtCJrJZN+JyqstB*YIuWVIdrO/?YTq/IL@EryhTwY*lu-xe@FUCLxg&sg$XTIktpckfmfdf?-RsvZlJ+*nw//gMz*fLJtox$kXCZWdz
check all 4440 jrC$AuER;FH@%&edReGlRWpPpbz*Cuz-RAl%nVLnZgmAzHukWPVIOCA&t@UoTCqxOxsz$uzuMvgNFZtRzix+fV-.W@GUxUZ$GGgD.UbkfSyQXe+ed-tgLmPV
check all 4480 .g;uURC@n$cqhXaBRYQiaZucmWiHWKTmMhaU&Q$S*jdkTVKjWqedjjnaYeTaE*kE/xYlXgShOUWvq+p;&kewAgCYcqLtT/;vGJDNgpaDGugnyaF!OHa$k-tw
check all 4520 bxaBDeUMKTRhWQyW?bW%ZQEyxW;Nnsz+s*CgV.txgtpGDfhwlIneZfynX;vXAQHUwzMsfBKy&CMO$-T%jYDjgQ-Fuh;BePF/Ab;Dozu*JTji$Xt@VBhbgiMr
check all 4560 ;cvHS*YkqwXKH/Gn/D&zmiOtTfmsgkJwWbWAkf!UvFg$f+HNlZlLSQMXRtL$LkJLAWhfRwGBSTdk;;*larjlX/zIW%WcjAuo;*zl$Rl$IM?YYvayFmVTqDbw
check all 4600 ;Ji!LoERyiBqhkAxycmrdDBemGJ.-IzbbkUxH+znNtsFknZyq$E&iuZ-k-SbfEnOQ%/sZTV&yt/dLuNn@SjOh/-.I&twzJ-/&/suGEAWygPabkqt/W+SxxBR
check all 4640 ;eaVI!eWH.uggPVjdh?Ry/oEh$;KZuVEpTXGw@pPxvHvg;Y;PQgKaFJnXQnyBjo-adKU%&AQRj&+T!PQcXjG/&/Uwp!jF-Kc%JOUzqguMiHwJphMY*&IOIhQ
check all 4680 kMXjYQP*Ewx%/p*NWhLwC@CB;VCG?FMW+WTqojqJr/M.*/Z*QNpUkOVnRK.oymH%h;GACfuj-/otZ+QnsfVLg@yGtKLht$N;BwpDXzfkGAs+gqcG/F&x/.b.
check all 4720 qJHNDEdeJJ$&jC&Yx./Ibtr?urmlSVXa?pbkFOebz!EuddDQw+kWucjO/MMLV$!RtxOvgUDU;BFyxm-c&WQbk+GJrtFCY*fYT%os$oA-MKrfT*e@Q%Jcf@.A
check all 4760 skU@@hbROrFRiMhIntmTVEja-lLSKfsPM?dPOOfbJ!IZ&tpSHXvvc*SMB-m/*WVHEews$RyRli%Xv.BBctYWl@GgsqA%TF&Oi!npqz*VMtvDP*DXRUSFk/lw
check all 4800 GN%XsMFZbwBFTAI?X&HvYG-$!fhrdMJHjBgO/lfhxu.;!GATqw-XYRXDxSJlHkXJwGbwCCYoKC!k.VDFSofa$zfncOkD-;@CycLrMikDfns;K/iKYKRXaGxj
check all 4840 BZZhKNtas$LHuVmQkuLumJNFT!vNqCl*dI;XbfrSA*+ewKiuJUQozM!A;lSa.eQA;h%Ghs*@&mDNKKJm.gUhuFPjEwAoy&!/K@nh+hpJCpm.H-?pS+@cH!qF
check all 4880 LyR@f;oI%jM/xddhr@*l+.P?xGAM.QKL/n?iqTd@otFPAbMgt;p&!VwuFqOgrDapgBbQCadQr+Z!Ay*j+WYcJR!*luFYa?cfSdK%-HAcwADhbSR+dGEUBY!T
check all 4920 unwRveK@T!r@Xgo;EIJewsbgA.aJmT!mGeJNWkLO%EbBOS&U$jDausw/yxO%qE*rB+?XKQB.RANibUsTY%I!@jOQHDrhQN.FQgs*/BxhPsdkhvvsnqKY&NMQ
check all 4960 cKczVyQWySF&-KHm+Z*WehcOCWbpqEpj$*cN+gup+?SSkjOWkD/JDMZwCIFb$CvbBOOXpEzk*b;yI$%tptRa@/M$tnc/Vb*Pl;W!YHbkwQh;noTx+glJ!WkH
check all 5000 wTD
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157GgfoSwI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@qGe*$n/rKaoNLQ-@XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Fj!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAvmtqvfVvbwmY$Tq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153p37A1mp32A3mp8?54c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H1J
check input 1709 NF3RnFQ2Od3jh-m2j1w7Sw10NCOd64&1Od84*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@5.Qx1Z
check input 2199 iz1sP4Ms118nx73.Y154x2v1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4d1s%1Xe3*M2c.jyP1s2tw2X8v1A.1Jp3%3&t5-s4ijmUhQm;HVzSAPSBSXqnTWoD
check input 2710 J;-uC-OE+OkZYKxkAw;.?&!A*ISLE?T1MaPY&qjSKJW$T/noYDCxNaSXEjKg+KzQ!I+HnUvsnJfF1sj-fmRzRhuM;Pv@wq&HpUzvy!TXHjMhsgY.UimvfGXJ
check input 2830 TpTQVR;QZd1ot@1y1n12iu9j1F2q3U7zu1TQk!s+.j/?tGL;pL;JvKpCtUrXVKEchRkSOVXyC*zG&HE.X/CM+-TJHh$JRb&.TJsmdaPirBvHNnFxb!.ISC?-
check input 2977 doMgrjrZW$NOWMFoZP-%q&D!B@QlFBVU-;nu?tGEQvlec&aXUMjw&MjwlyCj$GLBxtIPT?JwX%NnsbCnBFBYzct1vJorWLxf-PwD*/!jrpCI%g.sWDp@JFfA
check input 3097 ueEL$PG&ebaFWCfzID.M28%1/M102lv139u7x3%z6hz9!nM3Je3RU/K-HQ$1A1H11h*4nST150Kq21p7kY64W1kY100D99/2kD32/3kD101/kD2b.O+/RJGC
check input 4075 &z?SL%JwHdCqFYyeybAD@NGRzu$VyujRzXbyVvesJ+UZaPbLesVBvqEB&;yL!zXw?KaYU$T1&gX%YzE1jldhND.YnoX*cWvZqAk/Rhs?@msVsUI$d*jp/&vY
check input 4195 hi1.mpuFQJCkD-aXP?-MJSwqPH1hceL@nzbViwjY@*vwX1@VtLcJPinrLl-y?bFrt*Jh!EqrYqB@ikF?Y/I@ryb?EzCi.LudRiWvTtjbYQItZuWBpdb/hF+V
check input 4315 ezpKFYn%lAURhQ$;CVtbfbWaKHu-OqPmG.urSAkQXJuCFSQqFErBFp.YNfK!imRDHwlUqkBraJ%M;CuVdvkI-WIymnk.1%Q-gri?Krpw.omq;eUrzt+xcXDj
check input 4435 NPJm-1G?Q.$tNPCYLo1cNOoKuK!fnzFlmQtbewRefquRk.tuA?edVcPacEbA/%-e1EGLd-aWa?RWxjOurQpbeao?adSOhSKCj%tWQlqiGxFbNJsd.z-EkJQi
check input 4555 UHhbtTv/IHuNT;jqIYEh$fYfJuBXJ?btfrR/y@nB&lZM1zkl-MFN*m*IgEfIg2TE?QxYrxupKyV47whV36%YBq1U;wojmXpAWhb&TJaAZ&JetkJcveEHfWR1Y
check input 4756 MPA%lVwmcCTNwRpDNlh!oLBuO?e;@JDCUR1Fh-OdW-ZBb;D&bM!rwb;nlvGPbDi!rAVt-t;&v*/ckNIKc%BM/CHq+/KS@HdbhtRwF/RN;R121e
check rider 0 .c$uSKhd1jl*mbzTlLcaNxZ%mUpcJ+@OmRW@.FlQfX&DHBNnEpmONYRTKEJYs!-VLIrjguvj?qmOQj?;gTk@;QImqYZF*wxT1ufpX@/Fn+jOw+CItNYeWC*l
check rider 120 D!JcYkaLJsTys@MSlRVz.IJxW-TrKznr@nTqU&+W%/QNoPYLaQkoqBX-MWezxiVd!YJp$p&ZGuqWdzwW!ovx$t@k&YOQ+;jpfDKz+lDKxpFbQyYnfqjTnS;v
check rider 240 ;SeZFNTaPg/PgZ;qmyg*VrX/xZwvK&Cl!h-H?L*gVIEGiysU1wrdnzfZjnRTdzig?zoPj@mCDlYnv*e@*ST?XIuzv%Df!eTptSTiL@Rfg*KD*;cSlz?WxKCa
check rider 360 CdLGvh!aqx.Gg-1txLbzDlbipwqDd%BQv*dz.csNlGRuOgZya;BnfJNDW$lZMwldFtarNtIZoP-oxSTKR!t$pPvh1OHXNt&g?S1gPx+-ErVFztTrVLnCioUl
check rider 480 dsz;/*IHxkixl!ISrwyB*A/LCSp/Hq.iHJazorf@wP+N?XQJ.ndb+SgEsVwQB-q!XqPwZbpXZVMFKdV1TRCpHxPOiYPbsZnA/kZ-GMvHhMSrK$Nb@.zqNTuc
check rider 600 Mtwg.F133L@FHVAIvKbQZLyVzq%IXJRoPajLOMNQOAIKcFklVBHehRkJYQuRyTKbNVzkqH%bYus&MFwQnOxbMc+;GQSQqNlQMuBbJ.O@YenIwAxkXGQdC/rP
check rider 850 cexBm&jnNVMptXa1WJzsU!%dAOpa&lzHz$pj-Zjhxln/1XAprHx!WbifUXRXdhTBScV-vMCUmu&Yv1sQKY-KQZw-Xo/DT$+p/TOwiatTWilwfkBbWbnAXKoL
check rider 971 %MaXkCO&-kyenb&krAw+whuYIUDum!&woT+q1eEAl-%@;fFS.plwazuHZ&.AQKvy/aOXHg;yFk*lpM&ce;Pl-nqk+HsVwcfyA$nogcy*OBo@rCdcSsaPyBLd
check rider 1091 SNtcPldmYWg!z*jDLegoUNO-+J.;Tl;i/$!vAamaOZR;D!zFbV?O.NAqgpU;+sKbdLr&!sUe-?PRLlya/T*e1f/1lV*paTJteL-z%&eKVvlCzG*cu?FJDGv;
check rider 1211 QCqmEszy!%BizJ!.-WvCHXpzihJ-@&1mipxiZoUbeNECAtnNzXQgYr?ET@hxYl$ISO?&?famX/XN&*;g-eKfBaX!OUl1+dHTkCVCj$QB-Asq&;.MibhtMO;g
check rider 1331 UtNBLT?gCSW&;%WVfigONSvFWTp!o+vt$Zm!PUksjN1*heYlKkd;Dpx.xzsosnfujTD%RO%hJ+yzXcDLwSMQi?z;j&zMZ;tXJLo@EwvYC$bGkbcT1u!HCoF/
check rider 1451 yjyZ!.;QumQuHv+tT@NMaPJFSl$uRuyTvmtRmdxiAM%wadU*ecJXiR1!QJuITN1y$tMdK1&utsuNefxvGAT1IUPg%+FP!ylAKCbgceYpRFn&om;.Wx;!+uIy
check rider 1571 tqCaEFY/!;tSZ;LIW1u!SKHJczFA$IXY-x%x1.$fRdlL&U@ob/ra@-Dy!S-+DbHGHCj1Vo-hst-ZRQ-B;pBelit!M;X*%WsMEQGQh.H-@TFeCALnE*IRTaLg
check rider 1691 V.JpEzrskvQR@!;YzR$CrheN-Zcd1;ONn-ivZYBSE+oGlr;VTYv*V!ljlhpcaxOoWVoXBNFy-BNRyqxy-VzTB&eX&wY%roUhJYKFVIopjUbev+ilPsTmsef?
check rider 1811 bMeg$iLW;i/tuNL;Jf$d1AmUDCiFzwT.d@Ub.%1;ngmJzHiS%a&Q.FMdrB1+?E$fCx*KlT*1QuJYDTnpoTKu/%bRih/S*PX&B1kwmc!yJaiQ$QcxgCdOnfT/
check rider 1931 f!t%$frnA&!;$FtfbJy/itRnguv1QKu!nYzDY?iaGRS;gegpyVEwfVQvwSy$FqPNs%&DdkFyUpw!Kl1ORrP%O$Ed?O&KNiUG;NiV%*OCOqtBJz%sVeUCwKOM
check rider 2051 %kbPhiS%.ZWdk/!JA*/L$li1gxUxG@B*?/SohXO?aFjv$fzM*QLxoI1cFfD%Q/-NsSsgwGR$VORkOJKDVBbzIV!o%ETbNvf*!xhbg@bpQqe$z1VNF-gbI&Sc
check rider 2171 ?1clKMAEv&Mm@FgPrO+/umAHVbFyh?CZK%fojrz-aoQpQFrDONohK1UmLl*a*pUkPctYCq&Tf.YR!zPg1VgH&@Lz!l.nO*l1@E%!;Dh!ZgY.?lcHq/ypglf;
check rider 2291 Ehq@HzgeTn.LKrlvpzSlaFuD!eH/AZQFxehN/GARHvYDedXycMOWLWP@XnPxjXrT@FhUAtjFl.kXE%PGeoM.yNlKYziEG.!&piUWt%d1-vYQK@?vswRBbo@o
check rider 2411 QusTN&tD/mjxQSY/.1m?NurQFLsN$T.UrsM-hBj1vIgiRribeE&x.hZlVCrTv1IcO!82DErNkRnsm&FgbG.&j.I*TZtrNJakjKykU$IlCF&WkfzVPEa%Q;jX
check rider 2611 u+Uhs/u1nojl-fjwdxq?WiPwZd$*Bz&Kw/z%PvekS1Tr+woKrIRZ;cryLNnXZSn1*TYvORvXizemxtPz*mkwYjTm+YF/*-Mp$wroTo?QwlVvEgR;BYWLlcD.
check rider 2731 /dKbg!;JX;Cqx?&NhyHf1*VMVzlG.U1Si;bMD+gxl@b/dgPkVMEo*+dDgSCHUxJ%vmYgvpM&IOlFah*FEYW?rO!GlJeNEmwrhw$cQlGOhEmg+o?f/Hb?vCoR
check rider 2851 TeCVUrtApw@*qytT+/d1mWeCX$!SpN.hr/QdOcP&csDmVvl!fPK$1qCsj!Fpm;lYjSoYw;rRVfcY+YXW1UAn/rBxj-riRojW1+sejMOMdhG-E/b?YGZ@NM-z
check rider 2971 -r!qzF./ac$Jpo@D*MVH$GBuwTWf;bAZAr;Ys%OXlL;/QR*NTJr&HqL;?w-pIR/Sv;JhAYWeGbhEkd@TJ+JxkFX;pMth?gQSLBqbUyx&-oV?adDlqP&VceR!
check rider 3091 LT.kIPMs!qKNKhnpw-?Hmu@WE@oakzBe@k$.Rh1CAc1rhKVxmQCMaKfOW1%pQOQEacoFlwdVgIjiRW$BVHAh$tsQBkuabWqKAVAj$.K-kLWCm!@xvWwJtRXK
check rider 3211 lFAsxVMgTguwz@jH&xqEXaLfhofASVdBUndx%pWYh&gszNjDzSRQ*?XRUCriYQ$?@MFNpTDm&ew!jUAJYM%ZR!ZbYhC$WMLZeDVFBkbtgE-RLbLq;Kp.nkud
check rider 3331 QGyDvj?ev-D@V?;QOx43lJyAlG*H1gKTNg@rxU*XGuTJtuzCqNlDJA-bGRxg*Kt?$F$l;cwJqva*J*mhLWVjwB%D/zC*jEp!OmB1dLQLkfOeSoEm-cPN1;VZ
check rider 3492 J1bSvALsweUNnWc-1KlsVIVGFjk.VGXIut$xwxny&*@zlh$Va*MvUnP$-kOX&Dfdw&R?eC&WTkCOHUsnm*+Rf@Kj1M?VwPOkdX?qwMh&joWyB+;k&$Cjt/fg
check rider 3612 SrYSCDx/.iudY.odR&Z&KbWcvC+b$T5XKCEaJFBObLhOqDxjbDTgSn$ealk.KhzjZE-JlUe?DCgt+PGbNhc*gOWLq@PRqJYBmCu+qh2t+ZgE!t%ECtxX*sU1?
check rider 3738 FUvDZqmKI?YavrQXMEyeUOc/CMvbQv;Z1cj%JDrtEXd?DqukPecSL-QPI!Zk/aUuewhJIVuWi&?/ICmzrx?.jHxfn1dtGsD@VY!dTL%mG/HifzUMlw1RSUZW
check rider 3858 .WcHkrBCg$-d;!wbTwVUSRbSigP+dLNsSwPR1gt!bv@mdBFVzE&eh$p%Ern+LycwQfIFVvr-c/ZVwgeywfCh$uXArF-j&QqFYrGm/+!W;jpaCc!N?V?*MSOD
check rider 3978 k+P.GkIr+aNuLmvmcPALxV-w@GplNMRgZ*GfQ;jcFjRU1fcoTybYoJio+nD@t@?BVq1?v$swRFvrjUmX&ad$1aPVS%pkfTb.kR$?kQj@GerL?faXg?G?iY-e
check rider 4098 kuLfGPlq@W+D?xmhEoPn-MB$kavmBUgp*B+qxIY?t?wYjspiVX!V.s;.TUohOR@+Ac.kLEh.XpDo/XiCGDl/+%UpL/?.doJTa/Vv!/rcmx&vwe*K$&JuRfYK
check rider 4218 /jamO*LVihmJlFo.$vflbtjrNTgQtvDctzesD.B?%+Gu%bUBgvoxpiFTpcoF&ho@a/eFmpNLfPKYntKyXknp*AKcRe;pRV@-ydx$;zh*%J!@cHl+r*RUldFh
check rider 4338 !I$yn$NIVtlgdLH%T?wnuZ113YA&x*E%jO-rCr.LPgSz&SV+Xfuf*zaq%bcrxjb&Xa.dWidR?RM-JMTkSkdqaACY/IxOv+EWcHusTme&;ajCMByX%P?AJNOf
check rider 4568 n/i1AD1ehoRW-BK.z&zZeatLi?kydsUljoHmKLlKCe*Q@MbsP@lMWV*TEmAUzTOMae?%Yn&?fIzOcAqiIp-!%ZosvyCUHf1jo%@UJcYmb!AB%hWwYGRVQxgh
check rider 4688 SGi./TR$xXGKzxvPkHfrnWf@oqsur.sGQST+po$ygwH+fzgJqIY.Vk+yAZRJsegVQeYCW+Z+Rt1kLrSRDRp.MNm!Qvw&XqZ.TSX?pvwqwr!$TB?WEk.Btj1A
check rider 4808 .EWhZtgAj*pY/sjxu@ytaDY/nrhpNGhfGkWn$PVXkVh?CEu;pK+sROleaKOD*h+EXv-aVJacHbBK?*Ewa.x-c!SRFWJeAxot;ImFxNCbNtgO;CMbZljNKMrI
check rider 4928 RK;UfPGOGVCMzX*p/e.Xe.XZU&Hk$e&okUmCXEY?LVhUDaYz&wA-@-rCAH1IE*y;P;jMvI/Wd
check timing 0 bM*+BNiVFOb.@P55fCrKb?zPd-mCj41wu&Vl@QFXxjMwrXLA-O/QxKbB&RlIYRl+smAsLzYKVIe+!;BGr+$dPks;Qq&q%@jVuK*iZs/bPczMn-hFwYF+um!W
check timing 212 tGOuqBW143/CftzunNbU/DTh./efnYfL55yA$dNQjQAjMCb153St132UR&AU*nLb.HicvgrTxdhiLT.-ZP$/h;Y+zd*HouchM+N;1.AxTZ*kU@zV-Nf*/?hp
check timing 804 eN-&%KnDwqAR?LnqUOpg1PuSwt%NTf78?j/KqDWnVd;n@kU.Ogx.TwM1o.Ipu!nTIsns+x$?Z1bS/uOe&rdJaAq+lvkRSG1v.e1dLWwLjsv$H1+EJZXtLe;q
check timing 1000 c&tXQkZu11b&SuVT?Ufw*mIX55QfLgTkB*grRe56xZ;TbZS;DKkQm152bkbNixdot$Q.Kb1@O%DsKNzLKoFOySp@DZJT&I%TIkSGigfrRQhN+*iSb?srT-us
check timing 1385 F/f-&XMt!Z&TQuNm?BfpFUVnNfRaOfiFLcvEZB&zf;Q30+W$cKYcXJBQJa54vH-Iiziyc$kvkhdbeM-c;mXpSoqFOLe.?BpUZysJ&gJgxaWz!UTwNreR@L-L
check timing 1585 ALbUKCIgTRWhqWs*v&@cBSZDlyjdXuCKV&xd%mngeH/oZwVifBm.zU&UhnzpCvVzv2iRwSj+kZ/Q;IG*kj;/hxTV;GF$RA!vuf&ftWysN+rKR*viHlFb.Zrf
check timing 1706 .NZU!&l1R?fSOHbjGNhxWKZmD+sM1Ltjt%xkIj-wh$Vn&Pyb%AmS+TSwEIjmcoMcDE*WiW@tz@ntNE;bjUuLeGimYnu%aUiAOLY+l/v.tQ@L.XP.BCk$?;Jk
check timing 1826 Ta2Y%OEfNhBQsylY;qBdsmB%EQhv!NEqVZfwNP+gqYJItELp/tDtNo?mMZ;EalLWXHOf.H&?DAZ*-E-$Td*!+mMd1QuN+j114b-vqnV%*Mc!&T*7XtTgc&kY
check timing 2064 Z;cmU&YtPd!CZIfTA/lWGQkK&$IWOEAQ!fu/KRP!UWP4RbujOn1LKgsqgTI6jFYB@jrk+QU@*bpCdTeNwKI5v/ucqmZqzPRgM/xu+kxRT$zefamiwVhnXG@t
check timing 2196 PfBZ-LrybLDQ.XdF$nIL-/tk23tn@gZU1C!?J&u54XjY?Pr$j+lAyN5lramc@.I%zRCKsJXOAe@X@&Q$.g@Itr;/wmMxWKd@G&B.VKJj/v+sO/R*q+HUjvLM
check timing 2393 Yt.-xqcMxfXu+aPEKBs%Oe60b$82YKne%PpO*wi!reiQTOEBfpO@ASpPjZF*X?DmSjUNPcYiy2a.+1enrRGuoNlNHEGXUWfEDT?QVX+krjnvWaQ%pVAl1N$Z
check timing 2652 SlmSNtcJCkmDkJyjLNci*QhPFafz-qUrJ1F&cslDgr*JOaCeG*NGlGqmO;fse/dzk+PT!-b&VCh*DVf&HoRtY+R*oEU$!LoM!bWquKy/WZzj1tih.VBDs!I-
check timing 2772 sHPgPW!NoRuCxiZLYMuDSrF+cy&@EAK*NDZwqIWuqXbzjWHlN1/-EqNGyAGThGlTHNQsQahi.W.JMO%VGb/5LEY%/-ZUYPeJn@pFhjbTMjM126bSjWZ@jw%f
check timing 3019 ?g1;55iWA-KPKFXa&YC4geCm&FdSFZl/PWCoIEQg;-MzwCItqKxa%vTH;k%VP;lOESogEtbxdNeAUzEJ/xjYIhkXm?@1ewQS;UDemAGkPUDlXMzS-ursXwHh
check timing 3195 CEnoJjAZPBED&RB-cjtFEIyxfA!1@Cb;jLjnSwRzfoCvHOkQ104b-vzp+-LUbdoG!re-WtXikvh/?%JgYBiKRV&lQShQtQCM;11i%;jk1yx;wfGZFtu?iNuA
check timing 3425 w.z+$%-ryl@&NYijS;/+ZoaQcE;x10gigo$E@%dQxoVx28CVIywLgb$vbm&55Npt$w-iOilxmZ30sipACMNoMpKMB-vsTczZkAqOxP5QFpDqgJ@KlK&zWULg
check timing 3664 DgkAYhzMxUDVDadlUoncpjObD-n&+PpOHkiL.nMZmxACRIk-WAXgcAQ&R%n1HaMRqyk?EP?ezkp-1q%xiKE%fiv.BXN.+-n$?GBnasw&CxI/$FjiWUanFxD!
check timing 3784 OMIt?WFM;QH.IyQx1E-Rm@hy.uw44vALER;xyTljO50B1UP.p-Sl1P;Q%ZFYPVOzrwdXxsDbAlv@1I%Q/dsIRAEQt@jBMlvqOR$RyuM-EmaM!i!&oCrknjfu
check timing 3994 M-ygfn?GI@xJijGuL&TvlFTg-QCRBzKCseuUosuTyvEcHCHWRTfHvq?T@cO.7l.FnQUI!oqPAPlDeZ144bxWdJPg@gdzGHe55zs.Ggt/whptHv55W113?pmi
check timing 4477 ju1YIC.$@YTy$+ylu+qu!EqfQOxwK?KfSKGyoksapg/W@CPh1xfi&VlpsDKW$eLTxDaoctv%ax-qamNfVUo;mwk!GQfwTg!P%PgIY?+SfxzrLadBkeBR?1&y
check timing 4597 &KJjdOJuvGWo$%yPQptsUrv*So;F+@NVABavcFWv41$uT$m&$MEQKQLdGXNt*k&NUjrIbCL?EYT*Xmnr+Dh*qP/;tNjSXz*ELQR.eBsxrW?feFMoBx.gA*px
check timing 4756 NCR1vVP!evGX.BCTwLGv+fBs+zFb!rLln+PQbFhTxaiQB2%1IURbaH%oacyVtaeUrhVnX1vt;$wW1NdfLIJoMpkQw/ZcDL-lyx/mjMNgd&HnO$oPcd-VcCBC
check timing 4877 Xy?V*UDU+%-/VYXNnec$.l?IzymV%R@ag/W%1PbXGzL!Qhle!OgLwofZ.hB$Era*!A?BYt@M/YmDoSyIAFamNhKQR*pNzt&znNIG+RzVY.ua.SLMC;sqsC1j
check timing 4997 Vylt
check grabber 0 A
check race 0 CO67R67H67;164qs67C164LZ200L212bR67h67;164LT67B67H38M28j37Q188GI67S212qC67U69A13!54x66*164pK149w74Z44/37C224$k67C67z200f
check race 3348 R156&67W67v72f139m64+37g103Q160pB67h67L180I137q236l;67E
end fb9c957033b2ff38
