pogo-replay 1
level first_hops
1 move=0,1
66 move=0,0.7
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
8 move=0,0.7
4 move=0.1,0.7 yaw=8
4 move=0.2,0.65 yaw=16
8 move=0.25,0.65 yaw=21
4 move=0.25,0.65 yaw=22
4 move=-0.8,0.6
4 move=-0.8,0.6 yaw=23
4 move=-0.8,0.65
4 move=-0.7,0.7
4 move=-0.35,0.7
4 move=-0.15,0.7
4 move=-0.05,0.7
10 move=0,0.7
2 move=0,0.4
4 move=-0.05,0.7
62 move=0,0.7
2 move=0,0.4
4 move=-0.05,0.7
4 move=0,0.7
4 move=-0.1,0.7 yaw=15
4 move=-0.2,0.7 yaw=7
4 move=-0.25,0.65 yaw=359
4 move=-0.4,0.6 yaw=351
4 move=0.7,0.7 yaw=348
4 move=0.75,0.7 yaw=347
4 move=0.8,0.65
4 move=0.8,0.6 yaw=346
4 move=0.8,0.6 yaw=345
4 move=0.8,0.65
4 move=0.65,0.75 yaw=344
4 move=0.3,0.7
4 move=0.15,0.7
4 move=0.05,0.7
2 move=0,0.7
2 move=0,0.4
36 move=0,0.7
12 move=0,0.7 yaw=345
4 move=0.05,0.7
4 move=0,0.7 yaw=346
4 move=-0.1,-0.75
4 move=-0.05,-0.15
2 move=-0.05,-0.05
2
4 move=-0.05,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=354
4 charge move=0,0.05 yaw=358
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=359
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
5 charge move=0,0.05 yaw=0
2 charge move=-0.1,1
1 move=-0.1,1
4 move=-0.05,-1
4 move=0,-0.25
20 move=0,0.05
4 move=0,-0.05
72 move=0,0.05
4 move=-0.05,-0.05
36 move=0,0.05
4 move=-0.05,0
4 move=0,0.05
4 move=-0.05,0
4 move=0,0.05
7 move=-0.05,0
2 move=0.05,1
1 move=0,1
4 move=0.05,-0.35
4 move=0,0.1
24 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=-0.05,0.15
20 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
16 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.45
4 move=0,-0.1
35 move=0,0.05
29 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=0,-0.05 yaw=8
12 charge move=0,0.05 yaw=9
4 charge move=0.05,-0.05 yaw=10
8 charge move=0,0.05
2 charge move=-0.15,0.95
1 move=-0.15,0.7
4 move=0.15,-0.25
4 move=0.1,0
27 move=0,0.05
41 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.05 yaw=18
4 charge move=0,0.1 yaw=24
4 charge move=0.05,0.1 yaw=25
4 charge move=0.05,0.15
4 charge move=0.05,0.15 yaw=26
2 charge move=-0.25,0.75
1 move=-0.25,0.75
16 move=0,-1 yaw=27
4 move=0,-0.45
4 move=0,-0.15
42 move=0,0.05
14 charge move=0,0.05
40 charge move=0,0.05 yaw=26
4 charge move=0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=34
4 charge move=0,0.05 yaw=42
4 charge move=0,0.05 yaw=50
4 charge move=0.05,0.05 yaw=58
4 charge move=0,-0.05 yaw=66
4 charge move=0.05,0.05 yaw=74
4 charge move=0,-0.05 yaw=82
3 charge move=0,-0.05 yaw=89
1 charge move=-0.5,0.45
1 charge move=-0.5,0.5 yaw=90
1 move=-0.5,0.45
4 move=0.05,-0.7
70 move=0,0.05
62 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
8 charge move=0,0.05 yaw=96
4 charge move=0.05,-0.05 yaw=97
8 charge move=0,0.05
7 charge move=0.05,-0.05
2 charge move=-0.1,0.95
1 move=-0.1,1
4 move=0.05,-1
4 move=0,-1
8 move=0.05,-1
4 move=0,-0.25
4 move=0,-0.1
116 move=0,0.05
4 move=0,0.05 yaw=89
4 move=0,0.05 yaw=81
8 move=0,0.05 yaw=79
4 move=0,0.05 yaw=78
4 move=0,0.05 yaw=77
3 move=0,0.05 yaw=76
1 move=0.6,0.45
1 move=0.6,0.45 yaw=75
1 move=0.6,0.6
4 move=-0.1,-1
4 move=-0.05,-0.25
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.1
16 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
2 move=0,0.05 yaw=83
2
1 move=0,0.1 yaw=91
3 charge move=0,0.1
4 charge move=0,0.05 yaw=99
4 charge move=0.05,0.05 yaw=107
4 charge move=0.05,0.05 yaw=115
4 charge move=-0.05,-0.1 yaw=123
4 charge move=0.05,0.05 yaw=131
4 charge move=0.05,0.05 yaw=139
4 charge move=-0.05,-0.05 yaw=140
4 charge move=0.05,0 yaw=141
4 charge move=-0.05,-0.05 yaw=142
4 charge move=0.05,0
4 charge move=0.05,0 yaw=143
4 charge move=-0.1,0 yaw=144
4 charge move=0.05,0 yaw=145
4 charge move=-0.05,0
4 charge move=-0.05,0 yaw=146
1 charge move=-0.05,0 yaw=147
2 charge move=-0.35,0.8
1 move=-0.35,0.8
4 move=0.1,-0.85
8 move=0,0.1
22 move=0,0.15
14 charge move=0,0.15
20 charge move=0,0.2
12 charge move=0,0.25
12 charge move=0,0.3
4 charge move=0,0.35
8 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0.05,0.55 yaw=155
4 charge move=0.2,0.6 yaw=163
4 charge move=0.3,0.65 yaw=171
4 charge move=0.3,0.65 yaw=174
4 charge move=0.3,0.6 yaw=175
4 charge move=0.35,0.6
3 charge move=0.35,0.6 yaw=176
2 charge move=-0.35,0.2
1 move=-0.35,0.2
4 move=0.1,-1 yaw=177
4 move=0.05,-0.15
58 move=0,0.05
14 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=0,0.05 yaw=176
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=168
16 charge move=0,0.05 yaw=166
11 charge move=0,0.05 yaw=165
2 charge move=0.15,1
1 move=0.15,0.9
4 move=-0.05,-1
8 move=-0.1,-1
4 move=-0.05,-0.25
4 move=-0.05,-0.05
100 move=0,0.05
4 move=-0.05,-0.05
16 move=0,0.05
4 move=0,0.05 yaw=157
4 move=0,0.05 yaw=149
4 move=-0.05,-0.05 yaw=147
4 move=0,0.05 yaw=146
4 move=0,0.05 yaw=145
7 move=-0.1,0 yaw=144
1 move=0.65,0.6
1 move=0.65,0.65 yaw=143
1 move=0.6,0.6
4 move=-0.05,-1 yaw=142
4 move=-0.05,-0.25
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=139
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.1 yaw=138
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=137
4 move=-0.05,-0.05
8 plant move=0,0.05
4 plant move=0,-0.1
4 plant move=0,0.05 yaw=136
8 plant move=0,-0.05
4 plant move=0,-0.05 yaw=135
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
2 plant pitch=-12
1 grab plant
1 plant
1 move=-1,0.15 yaw=143 pitch=-4
4 move=-0.7,0.15 yaw=151 pitch=0
4 move=-0.65,0.25 yaw=159
4 move=-0.6,0.4 yaw=167
4 move=-0.55,0.45 yaw=175
4 move=-0.45,0.5 yaw=183
4 move=-0.4,0.6 yaw=191
4 move=-0.3,0.65 yaw=199
4 move=-0.25,0.65 yaw=207
4 move=-0.1,0.7 yaw=215
4 move=-0.05,0.7 yaw=223
25 move=0,0.7 yaw=225
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
4 move=0,0.7
4 move=-0.1,0.7 yaw=217
4 move=-0.2,0.7 yaw=209
4 move=-0.25,0.65 yaw=203
4 move=-0.25,0.65 yaw=202
4 move=-0.3,0.65 yaw=201
4 move=0.9,-0.5 yaw=200
4 move=0.9,-0.4
4 move=0.95,-0.25 yaw=199
4 move=0.6,0
4 move=0.3,0
4 move=0.15,0
4 move=0.1,0
8 move=0,0.05
4 move=0.05,-0.05
2 move=0,0.05
2
4 move=0.05,0.15
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=-0.05,0.1 yaw=191
16 move=0,0.05 yaw=183
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=182
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=181
4 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
1 charge move=0,0.05 yaw=180
2 charge move=0.15,1
1 move=0.15,1
4 move=-0.1,0.3
4 move=-0.05,0.35
12 move=0,0.35
12 move=0,0.4
8 move=0,0.45
8 move=0,0.5
8 move=0,0.55
4 move=0,0.6
4 move=0,0.65
4 move=-0.05,0.7
28 move=0,0.7
4 move=-0.1,0.7 yaw=172
4 move=-0.15,0.7 yaw=170
8 move=-0.15,0.7 yaw=169
3 move=-0.15,0.7 yaw=168
1 move=0.4,0.75
1 move=0.4,0.75 yaw=167
1 move=0.35,0.65
4 move=-0.1,0.7
56 move=0,0.7
4 move=-0.1,0.7 yaw=159
2 move=-0.15,0.7 yaw=157
2 move=-0.05,0.4
4 move=-0.2,0.65
4 move=-0.15,0.7
4 move=-0.1,0.7
4 move=0.5,-0.85 yaw=156
4 move=0.55,-0.8 yaw=155
4 move=0.35,-0.3
4 move=0.2,-0.1
4 move=0.1,0
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.1 yaw=154
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
12 plant move=0,0.05
1 plant yaw=153 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 move=-0.95,0.35 yaw=161 pitch=-5
4 move=-0.65,0.3 yaw=169 pitch=0
4 move=-0.55,0.4 yaw=177
4 move=-0.5,0.5 yaw=185
4 move=-0.45,0.55 yaw=193
4 move=-0.35,0.6 yaw=201
4 move=-0.25,0.65 yaw=209
4 move=-0.2,0.7 yaw=217
4 move=-0.1,0.7 yaw=225
8 move=0,0.7 yaw=231
4 move=-0.1,0.7 yaw=223
4 move=-0.2,0.7 yaw=215
4 move=-0.3,0.65 yaw=207
4 move=-0.35,0.6 yaw=199
4 move=-0.45,0.55 yaw=191
4 move=1,0.05 yaw=186
1 move=1,0.15 yaw=185
2 move=0.55,0.1
4 move=-0.2,0
4 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.05
2
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
12 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
