pogo-replay 2
recording rules=2 ticks=380 finish=341 carrots=1 facing=0 marks=tuned
identity name=course map=67a5a36218e57921 tuning=a80707ec08131c9a inputs=a66e5c2f3f8d05e9 ode=bb85c73917633a6b
rules 2
# Steered by force, the sprung pogo keeps bounce_speed and finishes within a tenth of the custom 2.73 s.
level maps/course.map
mode solver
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
set grip 150
set upright_torque 30000

380 move=0,1
expect player.vx == 5 +- 0.25
expect finish.time == 2.73 +- 0.27
expect always_true

event 1 bounce default
event 63 carrot 0
event 85 bounce default
event 149 checkpoint 0
event 167 bounce default
event 249 bounce default
event 331 bounce default
event 341 finish
pose rider position 0:0,0,0 13:0.04,0,0 17:0.16,0,0 26:0.53,0,0.37 37:0.99,0,0.67 47:1.41,0,0.79 57:1.83,0,0.77 67:2.24,0,0.62
pose rider position 77:2.66,0,0.32 85:2.99,0,0 99:3.58,0,0 105:3.83,0,0.28 116:4.28,0,0.61 127:4.74,0,0.78 138:5.2,0,0.78
pose rider position 148:5.62,0,0.63 158:6.03,0,0.35 167:6.41,0,0 181:6.99,0,0 186:7.2,0,0.24 197:7.66,0,0.59 207:8.08,0,0.76
pose rider position 217:8.49,0,0.8 228:8.95,0,0.67 237:9.33,0,0.45 248:9.78,0,0.02 263:10.41,0,0 268:10.62,0,0.25 279:11.08,0,0.59
pose rider position 289:11.49,0,0.76 299:11.91,0,0.8 310:12.37,0,0.67 319:12.74,0,0.45 330:13.2,0,0.02 345:13.83,0,0 350:14.03,0,0.25
pose rider position 361:14.49,0,0.59 371:14.91,0,0.76 380:15.28,0,0.8
pose rider spring 0:0 14:0.1 18:0 84:0 91:0.2 96:0.13 99:-0.02 167:0.02 173:0.2 178:0.12 181:-0.03 196:0 248:0 255:0.2
pose rider spring 260:0.12 263:-0.03 277:0 330:0 337:0.2 342:0.12 345:-0.03 359:0
check all 0 ;coHIuzMxMBXWn;/Hf+tLYRIpWif+&.$-Lhlnl%w&$dNMCpezEikDRUjVujpgN%a/B*FK.RwFSx&WAZjndBmgNTN-y$&QQfkekPmh/qXh@Qwc@f?VmDRW*RD
check all 40 VuADh;ZbDRVdPo-K/moVbEMOZqzeEjq?KnvSeTxbatPztYtv-%!vlwBxYtf*efFl%;iku!wJc@QFh%QjlP&rADA?a@ZRbVJhl-AuesimYA.A;lKRTutNY!bZ
check all 80 N!XdrQarJZ?V&CW&.@+fyZYYdp&xYfnWGe;BshjgCAD@G/tCc%b;!Udzb@VQo.Yci&JJu$m%Zf/pWe/GJ.ulAPcdsrDsSWXPUTwHkHpGp?a/Jv+NLd$&WoaG
check all 120 WA$qCSACYk!GPtsUayZoIRi;GSj?dU$F*lhiAXmyD&YStdNNEp!bvhzKghj/CnQCxch%sXRvr?qrpkf&cTB;shr+RfAlXpAbN;UIEpxUlFTF;i$dCEvydnrp
check all 160 roWHs+xLFlDISdxEbukI!jaThlYTQOPIb+HLSLEsklO*UB&xOtP+PeU-LOwAbWjfTBdrImcmbVgkFBE;tN$@+!om;VMqaQcdr;qcsIwo*Iyh%Qd-Bv?GOUo-
check all 200 FFQ+$/LXVf?YxIDBEVwSxGRawix@kAuIG-jeqhwEaYfCL;I;abZ*pz@ZwOsExIJBqFC@x?rAqBPRXzrUJOGISTOUSl@Sf!++ABJWMcUaRyX-WB@j/.KCZqpL
check all 240 BKwD*CIsPMLf+ebwq!SSGkI%zywP%eqO&--ZeWN/t-sdxhDEBgZvGDWwsdpRhpJM*x%U;WlUJyqIvcRrdxcY/AfbTAePSyuIhW$%YY?tLJy-P!X*a.NIIbdH
check all 280 aFSGk&DjYU+%GfWZRoXOUR!ZS/eYz&O!;dtusq$GLZCNY;Orjepefuw&VT!NXkLYt%-PjG?@PGjcYqpgpvoI!g.sB.bYP.J;-*nI!;Ary-NNLHZwnaD%%mEi
check all 320 rVbfkEd&BblsrtJHmhVF/u.LYHidvOTagIwY+KwMRsfKXKwvpWMSoTKN?&.a@H.FNxVHKBJE/t/XZdX$.OHiN+BGc+YQUM$z/QAxrr.Lp.@K&.JgAmtfD+Kv
check all 360 Ed@eOE@PF@@/lTQbpGjelKh?PDW@@JkCwX?KLAiYcpaXNZo+ZmDZDZ@i!SdXK+h
check input 0 qz
check rider 0 d$&vreN$1lRhG1vNeaNrGUTE1qMkQHyoqDSyMBjHkyR?L*X?DmdE.ADGqGeJH%xfuFL%f;zj.t!SCSGzQNw$fGj1r/F-D%dCDRKrKkUeSAD;.FyvdsYDAaJn
check rider 120 FPJvUFe$TX%@DvUb$.IYyG?QhxfQRo%Xy%p/ZJ.bCWkNgs!uwCuAr/DY$@wpGUFBmpnKzE*-+jQe*NU?ZOkmX?D1zHzO*JXisRoYvwNXmfz1rtfcCEznEcFH
check rider 240 -;APW+q?RCoQde%AVb1okS&VIhSEc1?GZWbKT$NJEO-S-hHYpfvfCa$W?ye&mFn1eq+xUtLaSwlMc?z@+Qz;lhjME;U&?;!ghJzdizb+OiHSTMqgawF;1Te%
check rider 360 V*dbU$nYcQ;T+;Ar+kWqs
check timing 0 bJ&TsnasqQAY/L71zTStY*dc*AzEe69+eiu*ra*ys@uv69&fIlt$yiZCtOU69O/Jpx*EWfNuOU
check grabber 0 A
check race 0 C-61n21U63/17%46/34.81@9?
end 87089440b4ae7b8d
