pogo-replay 2
recording rules=2 ticks=433 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=7c251d774a79435a inputs=5fdcb5d306a8e864 ode=bb85c73917633a6b
rules 2
# With the star, a release at the apex adds another 5 m.
level maps/fair.map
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

teleport 20,40,0
60 plant
1 grab plant pitch=-30
90 plant pitch=0
100 charge plant
1
96 charge
85
expect player.z > 9.6
expect player.z < 10.2

entity mover:0 "" kind=phantom
entity mover:1 "shale" kind=breakable
entity mover:2 "lid" kind=breakable
entity mover:3 table
entity mover:4 bridge
entity trigger:0 catcher
entity trigger:1 timer
entity prop:0 key
entity prop:1 gift
entity prop:2 sun
entity prop:3 moon
entity prop:4 star
entity prop:5 heart
event 1 mover_started mover:3
event 1 plant
event 61 grab prop:4
event 252 bounce power meter=1
event 349 bounce power meter=1 combo=1
pose rider position 0:0,0,0 1:20,40,0 257:20,40,0 264:20,40,0.81 275:20,40,1.91 285:20,40,2.77 296:20,40,3.55 306:20,40,4.11
pose rider position 316:20,40,4.54 326:20,40,4.83 336:20,40,4.98 347:20,40,4.98 348:20,40,4.97 357:20,40,5.97 367:20,40,6.95
pose rider position 377:20,40,7.79 388:20,40,8.55 398:20,40,9.09 407:20,40,9.47 418:20,40,9.77 429:20,40,9.91
pose rider meter 0:0 151:0 248:1 251:1 252:0 348:1 349:0
pose rider spring 0:0 167:0.06 252:0.4 255:0.22 257:-0.02 433:0
pose rider standing 0:0 1:1 251:1 252:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:1.5,0,0.2
pose prop:1 position 0:1.5,20,0.2
pose prop:2 position 0:1.5,40,0.2
pose prop:3 position 0:11.5,40,0.2
pose prop:4 position 0:21.5,40,0.2 60:21.5,40,0.2 64:21.49,40,0.29 67:21.49,40,0.45 74:21.5,40,1.01 78:21.5,40,1.21 85:21.5,40,1.35
pose prop:4 position 107:21.5,40,1.4 159:21.5,40,1.4 252:21.5,40,1.38 255:21.5,40,1.49 258:21.5,40,1.7 277:21.5,40,3.5 287:21.5,40,4.33
pose prop:4 position 297:21.5,40,5.02 308:21.5,40,5.62 318:21.5,40,6.02 329:21.5,40,6.3 340:21.5,40,6.41 349:21.5,40,6.37
pose prop:4 position 356:21.5,40,7.23 364:21.5,40,8.07 374:21.5,40,8.96 384:21.5,40,9.7 394:21.5,40,10.3 404:21.5,40,10.76
pose prop:4 position 414:21.5,40,11.09 424:21.5,40,11.27 433:21.5,40,11.32
pose prop:5 position 0:31.5,40,0.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose prop:4 held 0:0 60:0 61:1
pose rider spent 0:0 348:0 349:1
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 289:0.5851,0,0,0.8109
pose mover:3 turn 318:0.5057,0,0,0.8627 347:0.4216,0,0,0.9068 375:0.3369,0,0,0.9415 402:0.2525,0,0,0.9676 429:0.1661,0,0,0.9861
pose mover:3 turn 433:0.1532,0,0,0.9882
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:3 angle 0:0 433:162.4
check all 0 +rpEHTqSF-SOfeoMI-bIvqvKYSv;NSX.VyPjRPV/II;y+*qn-hVS-;@oGNU+GLiYPpvriYXt;hyMeOczQHjFWcM!kOUWCmv;@AcXTbeNzQfJLPVQHjJyby$S
check all 40 LVisUAWl!BDPnbk;$SAK@ZNa;az;h&a@xq@vM-hiJWYUzSNNTLrOKt?+vd*H%Hf%l?x*lBHSq-coABpWozN+zJId$v$+/;oQr&XIi.vIUuM-;x-d!Z@WYglc
check all 80 e?k?*z$MzTCw*jjRz;-JouJXiQLhdmzg;KdzICsNvDRqDjbTKpWF!?$&;WpTvkyPhjaOA*%/L&-YhL?NPMwKFV$q@CWfYeVNWqIeNANxHOhQzzPtjMuheYeP
check all 120 /qfI+SW/Q+METjeQydyuVNzZJ$qbCZKQN*I/;L;flaJypgx$tCTh@mWv+xnSb.AtF@kolirrUgRP-G@l/XHxaKOJ$QqQyROJq$u@-qAutUQF/@%pQgh!vJWx
check all 160 REA$CoMxScPNj&ejc@e..VnK/cEh?oTuYAmRZJhHzkvfxT%%Oy.Zh&Ek%TA.HRqoM+KeK$g?J;+CZWGDT@FnhRbl$YA+Cxnq%Tn-UkeRMR.aV.V$UwhDnOq%
check all 200 HheO?;WU/;WSypdyupALW@q*BKT?XUFjt?@yKXMEGFdbt&sbLN;mjOBUKcbzbZxixJdxcFNXs;Wd-pLUI.I@wA.i-CnfRfv+Rnmg;E+LZl;O$SSRRSuNVluS
check all 240 qiG/gKkPV&tbiSJlztecjTxdTXCdSWDecubiK.gVSDZDdYXKJN+ZnYZJYakFUY%yr-jMUxB-mnWLLnWNXjiFwjkPTzgwwYY$ZCtrsdWH/$Iz+%BKBQHgBuEU
check all 280 CUc+*&TU.-U@gbnK@AeM.xlPNcCWWedL+RpnnkurjNB$?/G-*AzhS&-tZe*t%xcoZk;x!rQZOUZlt/aj!jT!.n/NDbBmj!S./RaL?CpUwUx$A.H/wJv%FM+N
check all 320 zBbWH&m*+goWfcGrXBCGjGptDdmzAafiDCCGX!jxA;*d!QQsBqPdm?;H/;Bg&hDBQMx+QHlykFdaFw.nliZZ?VLGuhi!Pl+c?bdwMgeK*LWdEODfFJWI%cMz
check all 360 @.FqB%ucrUECEpEmDNozaNxwUlUiIIRK!FYVmrzHgqY!d*NSDsTfwiweGwy.nIW&UAZGNTq;oI$RuB?JOD*Q+kAxv*Slulrn/V/Fpe@B&e!miDRlWPBAULAL
check all 400 %GC.U$R.HpMkdv-gYL&;VLVnuxL$.dDAryDmQYqyWMbz.d@XvncgYaGp!KHKdCxVjuCxFEMvdMPXclSxTh+MUwIjQ-rCyvglmINExV
check input 0 qbM58;M89Ip98q&O94q
check rider 0 dN/fh&SVwy1%hUgTrY+aFd.+gk1Grkf@n/k.Oxvj$OVzLSTrwg+NhjnLCN;v+%INktZ+AymZ1NH$dCsoJu@.Xc!w1UlcdlYw%hZUCVwJHn/GaZqkWICal!+v
check rider 120 lvx-!ty@qIBqweOG1fiaB+M@NyC!ZFOZ/PKADxb*&TVFX@kzpxZnFJKFMw./1f+rEl&*cKxEfULzL;lsqk1NvrOc/ShPi*aSpRHWMLfB&oHvzYgQ!?MV@rqv
check rider 240 GT1UrwLHpX&alvEzWz!G%&-x;quIhvzmJnrAe.wTYZXbpFk-VnSacos?Tcwrt1LlSEluJ!KxrhaFAnfioI&GIO1Tpe.ZV+lhGwTNukuE?-zkHUWR.QkaCqpI
check rider 360 $I@Ypk/Fs*u!fg/j$nO*HxXb*c&tS&KRKIoSfDgA/BfEue&1-AwoaUf;xG$uarOoI@LD$A;fB!
check timing 0 bfVyLZ@E@lJQp+Z;AVZrxdR+U.sYoJeujfgo/qx1j.uM;TSYKrZdabYj%GTMubyCna.yHVYh.nZNjtC&?$UFrjo.&oOJ!msTMZvhnf&at-oYW@SlEaDdXD%P
check timing 120 X?1nrajdSQDiBfEmtGjZRW+hPsUJ*teOcS-AC.Hi+LeL;VuBFD*ZdzBx1oawhuCLjocnzV!gCsQnDGhr-PUwcXeP1oybO;DqbkMFdyjyJIi$E;LZDH&qFVR$
check timing 240 kIOzBwb-oUf*ZwG%VL;lXzSr?$-BRS*hw+SCEd/ZWYv@*mBiFMCPOR!wN@JsYj-pDAD;*vdt*ezcu*jkRd?OD/EZ;VOlQy&;PISvrvYySxGxRY
check grabber 0 A60eh*gjcoDHd&f*!/wxgtMG&QCbF+;QATESToLYmg%bfQdJm@LUasW*WkZ.UQcXnxmQZbWnS1$Fx%GB!aEioj+Xsb*WOUwiVqyfTgG*Trkdume*hjEYTOzs
check grabber 178 $QcT/LvuvtYqa+E%Cf%ISwfFHXrO@*dbFbgX$rwXnYIN;g!HKRy/B*AZ;PK@zjp-CNy;MG1To%pORbqRHk$w2Sa+yTMFJuWlTBl*eAZkjQArCjL;ER+PADnH
check grabber 299 JZkhekt-s$Rt.kbJYnA1jRVQXfCpUqO.vr!oh%yo@btEbFTBfth@&%j/cdXu@*OrCJQ?fMyb!Ze*l?ZGga&lbIRJq@mSGKATQjsbsYWI&z$WC;HpUBYelBl;
check grabber 419 dfkP$&VGDzcnEPz
check race 0 Ca
check mover:0 0 l
check mover:1 0 F
check mover:2 0 F
check mover:3 0 FK
check mover:4 0 F
check trigger:0 0 r
check trigger:1 0 r
check trigger:2 0 w
check prop:0 0 el%NSGDfdag
check prop:1 0 @myrdwV/TJ/
check prop:2 0 WIKpnrNvH+q
check prop:3 0 HskAqY$c$Q;
check prop:4 0 yIFAXPI$T-%50!bfaAxkwWkmlUCELaRNBnKhg.-bGBiWe1c@hobycIQLZbwpkdbGcPt;dgORGLsqHRQ%tyL&?Jaowl/kYnwof@QGfXgevp;+Ygd%k!+FLyxo
check prop:4 168 YI!aDXTyaYA;m%GJekSq%YAdQkfcDt@gPT&*WsjhLwRrJGkOhXHMXHMuvKxpnB@burRcepbwg/mJYTl$nE/*+JqKCl!X!r-QA*UnrKqPUj!qaFgszmyB+M$/
check prop:4 288 -$KEwpCmayE$zsot1ChsA!J1ixr$!wcp*ZP*C$VYh/M;nuV.bWzwbemIUaLYTsOSJ$VBWGNj@LApePNtUZqYQNnH$ALOPbRDEat*c;+oX$NXNA;FJiYHhOSy
check prop:4 408 XlOu&mtFka?g/-NY-zQif+&B+O
check prop:5 0 G*V.PqG!FrS
end d31cbff0440e440d
